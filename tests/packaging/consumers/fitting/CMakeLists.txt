# Tries find_package on each of the TREES, and then add_subdirectory.
cmake_minimum_required(VERSION 3.16)
project(app C)

add_subdirectory(finder)
add_executable(app ../main.c)
include(${ROUTE})
