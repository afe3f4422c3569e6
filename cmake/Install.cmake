# The installed tree and its packages. No installed file names the prefix, so the tree can be moved.
include(GNUInstallDirs)
set(data_dir "${CMAKE_INSTALL_DATADIR}/hipsweep")

# hipsweep looks for its workers beside itself. The run path keeps the MPI and HDF5 of a module or
# a conda environment within reach of a batch job that has not loaded them.
get_property(workers GLOBAL PROPERTY HIPSWEEP_WORKERS)
set_target_properties(hipsweep ${workers} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS hipsweep ${workers} RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")

function(hipsweep_install_folders destination)
  foreach(folder IN LISTS ARGN)
    install(DIRECTORY ${folder} DESTINATION "${destination}" USE_SOURCE_PERMISSIONS
            PATTERN __pycache__ EXCLUDE)
  endforeach()
endfunction()

# The executables embed kernels/; this copy is for users to start their own from.
hipsweep_install_folders("${data_dir}" examples kernels slurm sweeps)
hipsweep_install_folders("${CMAKE_INSTALL_DOCDIR}" docs)
install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES packaging/completion.bash RENAME hipsweep
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

# The Python package suits any Python, so it goes under share/. The build links to the sources.
hipsweep_install_folders("${data_dir}/python" python/hipsweep)
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  get_filename_component(real_build "${PROJECT_BINARY_DIR}" REALPATH)
  get_filename_component(real_python python REALPATH)
  file(RELATIVE_PATH build_to_python "${real_build}" "${real_python}")
  file(CREATE_LINK "${build_to_python}" "${PROJECT_BINARY_DIR}/python" SYMBOLIC)
endif()
file(RELATIVE_PATH bin_to_python "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/hipsweep/python")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tools/hipsweep-torch)
file(READ tools/hipsweep-torch script)
string(REPLACE [["../python"]] "\"${bin_to_python}\"" script "${script}")
file(WRITE "${PROJECT_BINARY_DIR}/hipsweep-torch" "${script}")
install(PROGRAMS "${PROJECT_BINARY_DIR}/hipsweep-torch" DESTINATION "${CMAKE_INSTALL_BINDIR}")

# Made while installing, so that a plain build never has to run what it built.
install(CODE "set(source_dir [[${PROJECT_SOURCE_DIR}]])
              set(man_dir [[${CMAKE_INSTALL_MANDIR}/man1]])")
install(CODE [[
  set(page "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${man_dir}/hipsweep.1")
  if(IS_ABSOLUTE "${man_dir}")
    set(page "$ENV{DESTDIR}${man_dir}/hipsweep.1")
  endif()
  get_filename_component(page_dir "${page}" DIRECTORY)
  file(MAKE_DIRECTORY "${page_dir}")
  message(STATUS "Installing: ${page}")
  execute_process(COMMAND sh "${source_dir}/packaging/man_page.sh" "$<TARGET_FILE:hipsweep>" "${page}"
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "hipsweep: the man page could not be made from hipsweep --help")
  endif()
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_PREFIX}/${man_dir}/hipsweep.1")
]])

set(module_dir "${CMAKE_INSTALL_DATADIR}/modulefiles/hipsweep")
file(RELATIVE_PATH modulefile_to_prefix "${CMAKE_INSTALL_FULL_DATADIR}/modulefiles/hipsweep"
     "${CMAKE_INSTALL_PREFIX}")
configure_file(packaging/modulefile.in modulefile @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/modulefile" RENAME "${PROJECT_VERSION}"
        DESTINATION "${module_dir}")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The hipsweep project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds the fastest correct GPU kernel for each problem of a sweep")
set(CPACK_PACKAGE_FILE_NAME "hipsweep-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Tunes, verifies and times HIP kernels on all the GPUs of an MPI or Slurm job.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The cpu worker compiles kernels with the system's C++ compiler.
if(MPI_C_LIBRARIES MATCHES "libmpich")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "mpich, g++")
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "openmpi-bin, g++")
endif()
include(CPack)
