# libhipsweep, which runs bundles in users' programs: one for each worker, from that worker's own
# back end and vendor libraries. Include it after those are complete.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(layer util core expr ops compile bundle runtime)
  set_target_properties(hipsweep_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(hipsweep_${layer} PRIVATE -fno-semantic-interposition)
endforeach()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/hipsweep")
file(RELATIVE_PATH pkgconfig_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

foreach(backend cpu cuda hip)
  set(worker hipsweep-worker-${backend})
  set(library hipsweep-${backend})
  if(NOT TARGET ${worker})
    continue()
  endif()
  get_target_property(sources ${worker} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/(main|toolchain|gpu/stream)\\.c$")
  add_library(${library} SHARED $<TARGET_OBJECTS:hipsweep_runtime> ${sources} src/worker/library.c
              src/worker/device/masks.c)
  target_compile_definitions(${library} PRIVATE HIPSWEEP_GUEST
                             $<TARGET_PROPERTY:${worker},COMPILE_DEFINITIONS>)
  get_target_property(toolkit_dirs ${worker} INCLUDE_DIRECTORIES)
  if(toolkit_dirs)
    target_include_directories(${library} SYSTEM PRIVATE ${toolkit_dirs})
  endif()
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/runtime>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_options(${library} PRIVATE -fno-semantic-interposition)
  target_link_libraries(${library} PRIVATE hipsweep_bundle hipsweep_compile)
  target_link_options(${library} PRIVATE LINKER:--as-needed
                      LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/runtime/symbols.map)
  if(NOT HIPSWEEP_SANITIZE) # whose runtime Clang leaves to the executable
    target_link_options(${library} PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${backend} SOVERSION 0
                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
                        INSTALL_RPATH_USE_LINK_PATH ON)
  add_dependencies(hipsweep ${library})

  install(TARGETS ${library} EXPORT hipsweep LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  configure_file(packaging/hipsweep.pc.in ${library}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${library}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

install(FILES src/runtime/hipsweep.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT hipsweep NAMESPACE hipsweep:: FILE hipsweep-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(hipsweep-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/hipsweep-config-version.cmake" DESTINATION "${package_dir}")
