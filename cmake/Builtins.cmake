# Embeds the files of kernels/ in the executables, as src/core/builtin.h declares them.
file(GLOB_RECURSE builtin_paths CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/kernels"
     kernels/*.h kernels/*.hip kernels/*.yaml)
list(SORT builtin_paths)

set(builtin_data "")
set(builtin_rows "")
set(builtin_inputs "")
foreach(path IN LISTS builtin_paths)
  string(MAKE_C_IDENTIFIER "builtin_${path}" symbol)
  set(input "${PROJECT_SOURCE_DIR}/kernels/${path}")
  list(APPEND builtin_inputs "${input}")
  string(APPEND builtin_data
         "extern const char ${symbol}[];\n"
         "__asm__(\".pushsection .rodata; ${symbol}: .incbin \\\"${input}\\\"; .byte 0; .popsection\");\n")
  string(APPEND builtin_rows "    {\"${path}\", ${symbol}},\n")
endforeach()
list(LENGTH builtin_paths builtin_count)

set(builtin_source "${PROJECT_BINARY_DIR}/builtin_files.c")
file(CONFIGURE OUTPUT "${builtin_source}" @ONLY CONTENT [[
#include "core/builtin.h"
@builtin_data@
const BuiltinFile builtin_files[] = {
@builtin_rows@    {0}};
const size_t builtin_file_count = @builtin_count@;
]])
set_source_files_properties("${builtin_source}" PROPERTIES OBJECT_DEPENDS "${builtin_inputs}"
                            COMPILE_OPTIONS -fno-lto)
target_sources(hipsweep_core PRIVATE "${builtin_source}")
