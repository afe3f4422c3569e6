# Each file of unit/ is a cmocka program; e2e/ checks the built binary with pytest.
if(HIPSWEEP_SANITIZE)
  set(sanitizer_sources support/foreign_leaks.c)
  target_sources(hipsweep PRIVATE ${sanitizer_sources})
endif()

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(CMOCKA_INCLUDE_DIR AND CMOCKA_LIBRARY)
  add_custom_target(unit_tests)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/test_*.c)
  foreach(source IN LISTS unit_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}" ${sanitizer_sources})
    add_dependencies(unit_tests ${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${name} SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
    target_link_libraries(${name} PRIVATE ${CMOCKA_LIBRARY})
    hipsweep_link_included(${name} "${source}")
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
else()
  message(STATUS "hipsweep: no cmocka, so no unit tests")
endif()

set(HIPSWEEP_PYTHON python3 CACHE STRING "A Python with pytest, h5py, NumPy, pandas and PyYAML")
execute_process(COMMAND ${HIPSWEEP_PYTHON} -c "import xdist" RESULT_VARIABLE xdist_missing
                OUTPUT_QUIET ERROR_QUIET)
if(xdist_missing EQUAL 0)
  # Many tests wait for timeouts or for Slurm, so two more run than there are cores, up to eight.
  include(ProcessorCount)
  ProcessorCount(cores)
  math(EXPR processes "${cores} + 2")
  set(pytest_options --numprocesses ${processes} --maxprocesses 8)
endif()
add_test(NAME e2e COMMAND ${HIPSWEEP_PYTHON} -m pytest ${pytest_options}
                          "${CMAKE_CURRENT_SOURCE_DIR}/e2e")
set_tests_properties(e2e PROPERTIES TIMEOUT 3000
                     ENVIRONMENT "HIPSWEEP_BUILD=${PROJECT_BINARY_DIR};OPENBLAS_NUM_THREADS=1")

add_subdirectory(bench)
if(HIPSWEEP_FUZZ)
  add_subdirectory(fuzz)
endif()
