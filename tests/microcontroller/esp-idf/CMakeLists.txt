# Stands in for ESP-IDF's build, which adds each component's folder and lets it register its files.
cmake_minimum_required(VERSION 3.21)
project(firmware LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 23)

function(idf_component_register)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SRC_DIRS;INCLUDE_DIRS;PRIV_INCLUDE_DIRS")
  file(GLOB sources ${arg_SRC_DIRS}/*.cpp)
  add_library(component STATIC ${sources})
  target_include_directories(component PUBLIC ${arg_INCLUDE_DIRS} PRIVATE ${arg_PRIV_INCLUDE_DIRS})
endfunction()

set(ESP_PLATFORM 1)
get_filename_component(COMPONENT_DIR ../../.. ABSOLUTE)
add_subdirectory(${COMPONENT_DIR} runlet)

set(example ${COMPONENT_DIR}/examples/microcontroller)
set(art ${COMPONENT_DIR}/art/sprites)
add_executable(firmware ${example}/strips.cpp ${example}/board/desktop.cpp)
target_include_directories(firmware PRIVATE ${example}/board)
target_link_libraries(firmware PRIVATE component)
runlet_add_sprites(firmware ${art}/ship.aseprite ${art}/shield.aseprite FORMAT rgb565-be)
