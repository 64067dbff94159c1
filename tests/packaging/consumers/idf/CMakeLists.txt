# Takes in the folder COMPONENT_DIR in ESP-IDF's two passes, and links a program with it.
cmake_minimum_required(VERSION 3.16)

if(CMAKE_SCRIPT_MODE_FILE)
    macro(idf_component_register)
        return()
    endmacro()
    include("${COMPONENT_DIR}/CMakeLists.txt")
    return()
endif()

project(app C)
execute_process(COMMAND ${CMAKE_COMMAND} "-DCOMPONENT_DIR=${COMPONENT_DIR}" -P "${CMAKE_CURRENT_LIST_FILE}"
    COMMAND_ERROR_IS_FATAL ANY)

function(idf_component_register)
    add_library(component INTERFACE)
    set(COMPONENT_LIB component PARENT_SCOPE)
endfunction()
add_subdirectory("${COMPONENT_DIR}" coingame)

add_executable(app ${SOURCES})
target_link_libraries(app PRIVATE component)
