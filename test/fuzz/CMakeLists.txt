# Each fuzz_*.c is a libFuzzer program; run.py runs them. harness.c says why the three are wrapped.
add_library(fuzz_harness OBJECT harness.c)
target_link_libraries(fuzz_harness PUBLIC hipsweep_import hipsweep_external)
target_link_options(fuzz_harness INTERFACE -fsanitize=fuzzer
                    LINKER:--wrap=lines_read_file,--wrap=file_exists,--wrap=kernel_load_builtins)

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  add_dependencies(fuzzers ${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE fuzz_harness)
  hipsweep_link_included(${name} "${source}")
endforeach()
