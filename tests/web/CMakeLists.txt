# The page's own tests, in Chromium, are in web/tests.
add_subdirectory(${PROJECT_SOURCE_DIR}/web/stage stage)
runlet_test(web LIBRARIES runlet_stage runlet::io)
