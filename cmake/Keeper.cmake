# The process between a rank and an outside program. It is installed with the workers.
add_executable(hipsweep-keeper src/worker/keeper/main.c)
target_link_libraries(hipsweep-keeper PRIVATE hipsweep_base)
add_dependencies(hipsweep hipsweep-keeper)
set_property(GLOBAL APPEND PROPERTY HIPSWEEP_WORKERS hipsweep-keeper)
