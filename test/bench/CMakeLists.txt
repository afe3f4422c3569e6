# Programs that benchmarks and tests use to make their input.
add_executable(make_results make_results.c)
target_link_libraries(make_results PRIVATE hipsweep_store)
set_target_properties(make_results PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")

add_executable(noise EXCLUDE_FROM_ALL noise.c)
target_link_libraries(noise PRIVATE hipsweep_tune)
set_target_properties(noise PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
