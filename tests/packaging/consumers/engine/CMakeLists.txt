# A user's static library, which uses coingame and is installed as a package of its own.
cmake_minimum_required(VERSION 3.16)
project(engine C)

add_library(engine STATIC engine.c)
include(${ROUTE})
install(FILES engine-config.cmake DESTINATION lib/cmake/engine)
