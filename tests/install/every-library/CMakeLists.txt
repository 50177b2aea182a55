cmake_minimum_required(VERSION 3.21)
project(every_library LANGUAGES CXX)

find_package(runlet REQUIRED)
find_package(runlet REQUIRED COMPONENTS rle cli)  # as two parts of one project may
add_executable(every_library ../every_library.cpp)
target_link_libraries(every_library PRIVATE runlet::next)
