# A user's project. ROUTE names the file with the lines from the manual that bring coingame in.
cmake_minimum_required(VERSION 3.16)
project(app C)

add_executable(app ../main.c)
target_compile_options(app PRIVATE -Wall -Wextra -pedantic -Werror)
include(${ROUTE})
