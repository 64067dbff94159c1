include(CMakeFindDependencyMacro)
find_dependency(coingame 0.1)
include("${CMAKE_CURRENT_LIST_DIR}/engine-targets.cmake")
