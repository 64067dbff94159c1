# Runs examples through CTest, for a host with no make and no shell.
cmake_minimum_required(VERSION 3.16)
project(examples C CXX)
set(CMAKE_CXX_STANDARD 17)
enable_testing()

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../../../..")
add_subdirectory("${root}" coingame)

function(example file output)
    get_filename_component(name "${file}" NAME_WE)
    add_executable(${name} "${root}/examples/${file}")
    target_link_libraries(${name} PRIVATE coingame::coingame)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

example(best_line.c "score 27:16")
example(tray.c "17:9")
example(duel.cpp "best play: 22:11")
