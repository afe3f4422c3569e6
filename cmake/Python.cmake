# Each worker again, as a module that the user's Python loads to run Python kernels. Building it
# needs no Python. Include this once the workers have all their sources.
include(GNUInstallDirs)

foreach(layer util core expr ops kernel compile rpc worker)
  set_target_properties(hipsweep_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(hipsweep_${layer} PRIVATE -fno-semantic-interposition)
endforeach()

file(RELATIVE_PATH python_from_bin "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/hipsweep/python")
set_source_files_properties(src/core/python.c PROPERTIES
                            COMPILE_DEFINITIONS HIPSWEEP_PYTHON_FROM_BIN="${python_from_bin}")

set(module_entry hipsweep_serve_with_python)
set(module_symbols "${PROJECT_BINARY_DIR}/generated/worker_module.map")
file(CONFIGURE OUTPUT "${module_symbols}" CONTENT "{ global: ${module_entry}; local: *; };\n")

foreach(backend cpu cuda hip)
  set(worker hipsweep-worker-${backend})
  set(module ${worker}-module)
  if(NOT TARGET ${worker})
    continue()
  endif()
  get_target_property(sources ${worker} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${module} MODULE ${sources})
  target_compile_definitions(${module} PRIVATE $<TARGET_PROPERTY:${worker},COMPILE_DEFINITIONS>)
  get_target_property(toolkit_dirs ${worker} INCLUDE_DIRECTORIES)
  if(toolkit_dirs)
    target_include_directories(${module} SYSTEM PRIVATE ${toolkit_dirs})
  endif()
  target_link_libraries(${module} PRIVATE hipsweep_worker)
  target_link_options(${module} PRIVATE LINKER:--as-needed LINKER:--undefined=${module_entry}
                      LINKER:--version-script=${module_symbols})
  if(NOT HIPSWEEP_SANITIZE) # whose runtime Clang leaves to the executable
    target_link_options(${module} PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(${module} PROPERTIES OUTPUT_NAME ${worker} PREFIX ""
                        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                        INSTALL_RPATH_USE_LINK_PATH ON)
  add_dependencies(hipsweep ${module})
  install(TARGETS ${module} LIBRARY DESTINATION "${CMAKE_INSTALL_BINDIR}")
endforeach()
