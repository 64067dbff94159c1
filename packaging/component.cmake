# Makes this folder a component of ESP-IDF, when it is put in a project's components/.
idf_component_register()
find_package(coingame REQUIRED PATHS "${CMAKE_CURRENT_LIST_DIR}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
target_link_libraries(${COMPONENT_LIB} INTERFACE coingame::coingame)
