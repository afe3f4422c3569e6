# Makes the programs that open ROCm run with the loader and the C library that .ci/unpack_rocm put in
# ROCM_PATH, since it does not load with Debian 12's. It is given as CMAKE_PROJECT_hipsweep_INCLUDE.
function(hipsweep_use_sid_loader)
  foreach(program hipsweep-worker-hip run_bundle-hip bundle_call-hip)
    if(TARGET ${program})
      target_link_options(${program} PRIVATE
                          "LINKER:--dynamic-linker=${ROCM_PATH}/lib/ld-linux-x86-64.so.2"
                          "LINKER:--disable-new-dtags,-rpath,${ROCM_PATH}/lib"
                          LINKER:-rpath-link,/usr/lib/x86_64-linux-gnu)
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL hipsweep_use_sid_loader)
