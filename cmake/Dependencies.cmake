# The libraries that hipsweep links, each as a target. GPU toolkits are found in Workers.cmake.
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

set(MPI_DETERMINE_LIBRARY_VERSION OFF)
find_package(MPI REQUIRED COMPONENTS C)

# Debian's HDF5 2 has an h5cc that links -lhdf5_serial. FindHDF5 finds that library, but then fails
# to make its target hdf5::hdf5, which expects the name hdf5, unless this variable is defined.
# hipsweep does not use that target.
set(HDF5_C_LIBRARY "")
find_package(HDF5 1.10.3 REQUIRED COMPONENTS C)
add_library(hipsweep::hdf5 INTERFACE IMPORTED)
target_include_directories(hipsweep::hdf5 INTERFACE ${HDF5_INCLUDE_DIRS})
target_link_libraries(hipsweep::hdf5 INTERFACE ${HDF5_LIBRARIES})
if(HDF5_IS_PARALLEL) # its headers include mpi.h
  target_link_libraries(hipsweep::hdf5 INTERFACE MPI::MPI_C)
endif()

find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
add_library(hipsweep::yaml INTERFACE IMPORTED)
target_include_directories(hipsweep::yaml INTERFACE ${YAML_INCLUDE_DIR})
target_link_libraries(hipsweep::yaml INTERFACE ${YAML_LIBRARY})
