# Makes the hip worker run with the loader and the C library that .ci/unpack_rocm put in ROCM_PATH,
# since that hiprtc does not load with Debian 12's. It is given as CMAKE_PROJECT_hipsweep_INCLUDE.
cmake_language(DEFER CALL target_link_options hipsweep-worker-hip PRIVATE
               "LINKER:--dynamic-linker=${ROCM_PATH}/lib/ld-linux-x86-64.so.2"
               "LINKER:--disable-new-dtags,-rpath,${ROCM_PATH}/lib"
               LINKER:-rpath-link,/usr/lib/x86_64-linux-gnu)
