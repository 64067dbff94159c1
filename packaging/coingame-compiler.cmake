# Asks the project's compiler what it builds for.
cmake_policy(VERSION 3.16...3.31)

# Gives those of C and CXX that the project has turned on.
function(coingame_languages result)
    set(languages "")
    foreach(language C CXX)
        if(CMAKE_${language}_COMPILER_LOADED)
            list(APPEND languages ${language})
        endif()
    endforeach()
    set(${result} "${languages}" PARENT_SCOPE)
endfunction()

# Gives the processors of a build for Apple's systems, which may have several, or else just "default".
function(coingame_architectures result)
    if(APPLE AND CMAKE_OSX_ARCHITECTURES)
        set(${result} "${CMAKE_OSX_ARCHITECTURES}" PARENT_SCOPE)
    else()
        set(${result} default PARENT_SCOPE)
    endif()
endfunction()

# coingame_flags(<result> LANGUAGE <language>)
# Gives the flags that the project passes to every file, as one string.
function(coingame_flags result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LANGUAGE" "")
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    set(flags "${CMAKE_${arg_LANGUAGE}_FLAGS} ${CMAKE_${arg_LANGUAGE}_FLAGS_${type}}")
    get_directory_property(options COMPILE_OPTIONS)
    # Generator expressions have no value yet.
    string(GENEX_STRIP "${options}" options)
    foreach(option IN LISTS options)
        if(option MATCHES "^SHELL:(.*)")
            string(APPEND flags " ${CMAKE_MATCH_1}")
        elseif(NOT option STREQUAL "")
            string(REPLACE "\"" "\\\"" option "${option}")
            string(APPEND flags " \"${option}\"")
        endif()
    endforeach()
    set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# coingame_command(<result> LANGUAGE <language>)
# Gives the compiler with those flags, as a list.
function(coingame_command result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LANGUAGE" "")
    set(compiler CMAKE_${arg_LANGUAGE}_COMPILER)
    coingame_flags(flags LANGUAGE ${arg_LANGUAGE})
    if(${compiler}_TARGET AND ${compiler}_ID MATCHES "Clang")
        string(PREPEND flags "--target=${${compiler}_TARGET} ")
    endif()
    separate_arguments(flags NATIVE_COMMAND "${${compiler}_ARG1} ${flags}")
    set(${result} "${${compiler}}" ${flags} PARENT_SCOPE)
endfunction()

# Says whether this is firmware that leaves its core to each target's own flags, which cannot be seen
# from here.
function(coingame_core_is_hidden result)
    coingame_languages(languages)
    list(POP_FRONT languages language)
    coingame_command(command LANGUAGE ${language})
    if(CMAKE_SYSTEM_NAME MATCHES "^Generic" AND CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang"
       AND NOT command MATCHES ";(-mcpu|-march|-mmcu|--?target|@)")
        set(${result} TRUE PARENT_SCOPE)
    else()
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# coingame_preprocess(LANGUAGE <language> SOURCE <text> [ARCHITECTURE <name>] ERRORS <variable> MACROS <variable>)
# Only GCC and Clang list their macros.
function(coingame_preprocess)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "LANGUAGE;SOURCE;ARCHITECTURE;ERRORS;MACROS" "")
    string(TOLOWER ${arg_LANGUAGE} extension)
    set(file "${CMAKE_BINARY_DIR}/CMakeFiles/coingame.${extension}")
    file(WRITE "${file}" "${arg_SOURCE}")
    # With these flags, it does not matter if the project forces in a header that is yet to be made.
    set(lenient "")
    if(NOT MSVC AND "${CMAKE_${arg_LANGUAGE}_COMPILER_ID}" MATCHES "^$|GNU|Clang")
        set(lenient -w -M -MG)
    endif()

    set(macros "")
    if(lenient AND NOT APPLE)
        # Not try_compile, which reads the toolchain file again without the variables that it may need.
        coingame_command(command LANGUAGE ${arg_LANGUAGE})
        list(REMOVE_ITEM command -MD -MMD) # These would overrule -MG.
        execute_process(COMMAND ${command} ${lenient} -MF "${file}.d" -dM "${file}"
            WORKING_DIRECTORY "${CMAKE_BINARY_DIR}" OUTPUT_VARIABLE macros ERROR_VARIABLE errors)
    else()
        # Only CMake knows the whole command for these.
        coingame_flags(flags LANGUAGE ${arg_LANGUAGE})
        list(JOIN lenient " " lenient)
        set(CMAKE_${arg_LANGUAGE}_FLAGS "${flags} ${lenient}")
        if(CMAKE_OSX_ARCHITECTURES)
            set(CMAKE_OSX_ARCHITECTURES ${arg_ARCHITECTURE})
        endif()
        try_compile(_coingame_compiled "${CMAKE_BINARY_DIR}" "${file}" OUTPUT_VARIABLE errors)
    endif()
    set(${arg_ERRORS} "${errors}" PARENT_SCOPE)
    set(${arg_MACROS} "${macros}" PARENT_SCOPE)
endfunction()

# coingame_ask(<result> ARCHITECTURE <name> ERRORS <variable> CASES <condition> <answer> ... OTHERWISE <answer>)
# Gives the answer of the first condition that holds for the compiler's macros. If the compiler does
# not get that far, the result is empty and ERRORS has what it said.
function(coingame_ask result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ARCHITECTURE;ERRORS;OTHERWISE" "CASES")
    # An #error is the one way to answer that every compiler has.
    set(source "#if 0\n")
    set(answers "")
    list(APPEND arg_CASES 1 "${arg_OTHERWISE}")
    while(arg_CASES)
        list(POP_FRONT arg_CASES condition answer)
        list(LENGTH answers number)
        list(APPEND answers "${answer}")
        string(APPEND source "#elif ${condition}\n#error coingame_answer_${number}\n")
    endwhile()

    # A project may have turned on C, and yet have flags that only C++ takes.
    coingame_languages(languages)
    set(answer "")
    foreach(language IN LISTS languages)
        coingame_preprocess(LANGUAGE ${language} SOURCE "${source}#endif\n" ARCHITECTURE ${arg_ARCHITECTURE}
            ERRORS errors MACROS macros)
        if(errors MATCHES "coingame_answer_([0-9]+)")
            list(GET answers ${CMAKE_MATCH_1} answer)
            break()
        endif()
    endforeach()
    set(${result} "${answer}" PARENT_SCOPE)
    set(${arg_ERRORS} "${errors}" PARENT_SCOPE)
endfunction()
