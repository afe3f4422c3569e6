# Embeds the style and the scripts of the HTML pages, as src/report/page.c declares them.
file(GLOB page_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/report/page/*")

set(page_data "")
foreach(path IN LISTS page_files)
  get_filename_component(name "${path}" NAME)
  string(MAKE_C_IDENTIFIER "page_${name}" symbol)
  string(APPEND page_data
         "__asm__(\".pushsection .rodata; .globl ${symbol}; "
         "${symbol}: .incbin \\\"${path}\\\"; .byte 0; .popsection\");\n")
endforeach()

set(page_source "${PROJECT_BINARY_DIR}/page_files.c")
file(CONFIGURE OUTPUT "${page_source}" @ONLY CONTENT "@page_data@")
set_source_files_properties("${page_source}" PROPERTIES OBJECT_DEPENDS "${page_files}"
                            COMPILE_OPTIONS -fno-lto)
target_sources(hipsweep_report PRIVATE "${page_source}")
