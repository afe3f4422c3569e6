# The worker executables: one for each toolkit that is found, and always the cpu worker. They open
# the GPU's runtime and compiler only when they need them, so they also start on a login node.
option(HIPSWEEP_HIP "Build the hip worker if ROCm is found" ON)
option(HIPSWEEP_CUDA "Build the cuda worker if a CUDA toolkit is found" ON)

# The other arguments name folders of src/worker/backends that it shares with other workers.
function(hipsweep_add_worker backend)
  set(patterns ${backend} ${ARGN})
  list(TRANSFORM patterns REPLACE ".+" "src/worker/backends/\\0/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(hipsweep-worker-${backend} src/worker/main.c ${sources})
  target_link_libraries(hipsweep-worker-${backend} PRIVATE hipsweep_worker)
  add_dependencies(hipsweep hipsweep-worker-${backend})
  set_property(GLOBAL APPEND PROPERTY HIPSWEEP_WORKERS hipsweep-worker-${backend})
endfunction()

function(hipsweep_add_gpu_worker backend include_dir library)
  hipsweep_add_worker(${backend} gpu)
  get_filename_component(library_dir "${library}" DIRECTORY)
  target_include_directories(hipsweep-worker-${backend} SYSTEM PRIVATE "${include_dir}")
  target_compile_definitions(hipsweep-worker-${backend} PRIVATE ${ARGN}
                             HIPSWEEP_TOOLKIT_LIB_DIR="${library_dir}"
                             HIPSWEEP_TOOLKIT_INCLUDE_DIR="${include_dir}")
  message(STATUS "hipsweep: ${backend} worker, with the toolkit in ${library_dir}")
endfunction()

function(hipsweep_add_cublaslt header library)
  file(STRINGS "${header}" tiles REGEX "^ *CUBLASLT_MATMUL_TILE_[0-9]+x[0-9]+ *=")
  list(TRANSFORM tiles REPLACE "^.*_([0-9]+)x([0-9]+).*$" "TILE(\\1, \\2)")
  list(JOIN tiles "\n" tiles)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/cublaslt_tiles.inc" CONTENT "${tiles}\n")
  file(GLOB sources CONFIGURE_DEPENDS src/worker/libraries/gemm.c src/worker/libraries/cublaslt/*.c)
  get_filename_component(include_dir "${header}" DIRECTORY)
  get_filename_component(library_dir "${library}" DIRECTORY)
  target_sources(hipsweep-worker-cuda PRIVATE ${sources})
  target_include_directories(hipsweep-worker-cuda SYSTEM PRIVATE "${include_dir}"
                             "${PROJECT_BINARY_DIR}/generated")
  target_compile_definitions(hipsweep-worker-cuda PRIVATE HIPSWEEP_CUBLASLT_DIR="${library_dir}")
  message(STATUS "hipsweep: cuBLASLt, in ${library_dir}")
endfunction()

# The process between a rank and an external program. It is installed with the workers.
add_executable(hipsweep-reaper src/reaper/main.c)
target_link_libraries(hipsweep-reaper PRIVATE hipsweep_util)
add_dependencies(hipsweep hipsweep-reaper)
set_property(GLOBAL APPEND PROPERTY HIPSWEEP_WORKERS hipsweep-reaper)

hipsweep_add_worker(cpu)

if(HIPSWEEP_HIP)
  set(rocm_roots ${ROCM_PATH} $ENV{ROCM_PATH} $ENV{HIP_PATH} /opt/rocm)
  find_path(HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS ${rocm_roots} PATH_SUFFIXES include)
  find_library(HIP_LIBRARY amdhip64 HINTS ${rocm_roots} PATH_SUFFIXES lib lib64)
  if(HIP_INCLUDE_DIR AND HIP_LIBRARY)
    hipsweep_add_gpu_worker(hip "${HIP_INCLUDE_DIR}" "${HIP_LIBRARY}" HIPSWEEP_WORKER_HIP
                            __HIP_PLATFORM_AMD__)
    file(GLOB rocm_libraries CONFIGURE_DEPENDS src/worker/libraries/*.c
         src/worker/libraries/hipblaslt/*.c src/worker/libraries/miopen/*.c
         src/worker/libraries/rocblas/*.c)
    target_sources(hipsweep-worker-hip PRIVATE ${rocm_libraries})
  else()
    message(STATUS "hipsweep: no hip worker, since ROCm was not found (set ROCM_PATH)")
  endif()
endif()

if(HIPSWEEP_CUDA)
  find_program(CUDA_NVCC nvcc)
  set(cuda_roots ${CUDAToolkit_ROOT} $ENV{CUDAToolkit_ROOT} $ENV{CUDA_PATH} $ENV{CUDA_HOME})
  if(CUDA_NVCC)
    get_filename_component(nvcc_dir "${CUDA_NVCC}" DIRECTORY)
    get_filename_component(nvcc_root "${nvcc_dir}" DIRECTORY)
    list(APPEND cuda_roots "${nvcc_root}")
  endif()
  list(APPEND cuda_roots /usr/local/cuda)
  set(cuda_target targets/${CMAKE_SYSTEM_PROCESSOR}-linux)
  find_path(CUDA_INCLUDE_DIR nvrtc.h HINTS ${cuda_roots} PATH_SUFFIXES include ${cuda_target}/include)
  find_library(NVRTC_LIBRARY nvrtc HINTS ${cuda_roots} PATH_SUFFIXES lib64 lib ${cuda_target}/lib)
  if(EXISTS "${CUDA_INCLUDE_DIR}/cuda.h")
    file(STRINGS "${CUDA_INCLUDE_DIR}/cuda.h" cuda_version REGEX "^#define CUDA_VERSION ")
    string(REGEX MATCH "[0-9]+" cuda_version "${cuda_version}")
  endif()
  if(NVRTC_LIBRARY AND cuda_version GREATER_EQUAL 12000)
    hipsweep_add_gpu_worker(cuda "${CUDA_INCLUDE_DIR}" "${NVRTC_LIBRARY}" HIPSWEEP_WORKER_CUDA)
    find_file(CUBLASLT_HEADER cublasLt.h HINTS "${CUDA_INCLUDE_DIR}")
    find_library(CUBLASLT_LIBRARY cublasLt HINTS ${cuda_roots} PATH_SUFFIXES lib64 lib ${cuda_target}/lib)
    if(CUBLASLT_HEADER AND CUBLASLT_LIBRARY)
      hipsweep_add_cublaslt("${CUBLASLT_HEADER}" "${CUBLASLT_LIBRARY}")
    endif()
  else()
    message(STATUS "hipsweep: no cuda worker, since CUDA 12 or later was not found (set CUDA_PATH)")
  endif()
endif()

include(cmake/Python.cmake)
