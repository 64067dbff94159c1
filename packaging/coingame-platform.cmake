# Has the project's compiler show, by the macros that it predefines, which archives fit it.
cmake_policy(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/coingame-rules.cmake")

# Sets `language`, and `flags` to those of the project's that name a machine. `hidden` says that they
# leave the core to each target's own flags, which cannot be seen from here.
macro(_coingame_toolchain)
    set(language C)
    if(NOT CMAKE_C_COMPILER_LOADED)
        set(language CXX)
    endif()
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_directory_property(flags COMPILE_OPTIONS)
    string(GENEX_STRIP " ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}} ${flags}" flags)
    string(REGEX REPLACE "SHELL:|-mllvm|[; \t\n]+" " " flags "${flags}")
    string(REGEX MATCHALL " (-m|-E|-fno-pi|@\"?|--?(target|cpu|arch) ?)[^ ]+" flags "${flags}")
    list(JOIN flags "" flags)
    set(hidden 0)
    if(CMAKE_SYSTEM_NAME MATCHES "^Generic" AND CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang"
       AND NOT "${CMAKE_${language}_COMPILER_ARG1}${flags}" MATCHES "-mcpu|-march|-mmcu|-target|@"
       AND NOT (CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES "Clang"))
        set(hidden 1)
    endif()
endmacro()

# Sets `said` to all that the compiler says of the source. The source only has to be preprocessed, but
# this is the one way to ask that every compiler has.
function(_coingame_compile source)
    string(TOLOWER ${language} extension)
    set(file "${CMAKE_BINARY_DIR}/CMakeFiles/coingame.${extension}")
    file(WRITE "${file}" "${source}#error That is all.\n")
    set(CMAKE_${language}_FLAGS "${flags}")
    try_compile(_coingame_compiled "${CMAKE_BINARY_DIR}" "${file}" OUTPUT_VARIABLE said)
    set(said "${said}" PARENT_SCOPE)
endfunction()

# Sets `fitting` to the targets that fit, `said` and `hidden`. A universal build needs one for each processor.
function(coingame_fit targets choosing)
    _coingame_toolchain()
    set(source "")
    foreach(target ${targets})
        _coingame_rules(test ${target} ${choosing} ${hidden})
        if(choosing) # Microsoft's compiler stops at the first error.
            string(REGEX REPLACE "#error[^\n]*" "" test "${test}")
        endif()
        string(APPEND source "${test}#else\n#error coingame: ${target} fits.\n#endif\n")
    endforeach()
    string(APPEND source "#if __riscv_xlen == 64 ? __riscv_float_abi_single : __riscv_float_abi_double
        #error coingame: Rust has no bare-metal target for the RISC-V ABIs lp64f and ilp32d.\n#endif
        #define QUOTED(text) #text\n#define NAMED(macro) QUOTED(macro)
        #pragma message(\"coingame: chip \" NAMED(__AVR_DEVICE_NAME__))\n")
    set(fitting "")
    set(processors "${CMAKE_OSX_ARCHITECTURES}")
    foreach(unused 0 ${processors})
        list(POP_FRONT processors CMAKE_OSX_ARCHITECTURES)
        _coingame_compile("${source}")
        string(REGEX MATCHALL "coingame: [^ ]+ fits" fits "${said}")
        list(APPEND fitting ${fits})
        if(NOT fits)
            set(fitting "")
        endif()
        if(NOT fits OR NOT processors)
            break()
        endif()
    endforeach()
    list(TRANSFORM fitting REPLACE "coingame: | fits" "")
    list(REMOVE_DUPLICATES fitting)
    set(fitting "${fitting}" PARENT_SCOPE)
    set(said "${said}" PARENT_SCOPE)
    set(hidden ${hidden} PARENT_SCOPE)
endfunction()

# Makes the target coingame::coingame. Further arguments go to add_library.
function(coingame_import archive include clang_link_flags)
    add_library(coingame::coingame STATIC IMPORTED ${ARGN})
    set_target_properties(coingame::coingame PROPERTIES
        IMPORTED_LOCATION "${archive}" INTERFACE_INCLUDE_DIRECTORIES "${include}"
        INTERFACE_LINK_OPTIONS "$<$<OR:$<C_COMPILER_ID:Clang>,$<CXX_COMPILER_ID:Clang>>:${clang_link_flags}>")
endfunction()

# Where the core is hidden, each file of a target that links an installed tree checks that it fits.
function(coingame_check_later name target)
    _coingame_toolchain()
    if(hidden AND NOT "${COINGAME_RUST_TARGET}" STREQUAL name)
        _coingame_rules(test ${target} OFF 1)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/coingame-fits.h")
        file(GENERATE OUTPUT "${file}" CONTENT "#pragma GCC system_header\n${test}#endif\n")
        set_property(TARGET coingame::coingame PROPERTY INTERFACE_COMPILE_OPTIONS "-include${file}")
    endif()
endfunction()
