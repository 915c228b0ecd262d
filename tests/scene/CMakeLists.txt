target_link_libraries(scene_tests PRIVATE GTest::gmock)
