# What can't be kept gets exactly one error, which says what to write.

include("${CMAKE_CURRENT_LIST_DIR}/../OneError.cmake")

function(expect_refusal member message)
  expect_one_error("${message}" "${CMAKE_CURRENT_LIST_DIR}/keep_refusals.cpp" -std=c++17 -DKEPT=${member})
endfunction()

expect_refusal(unique "Make it a std::shared_ptr")
expect_refusal(uniques "Make it a std::shared_ptr")
expect_refusal(weak "Keep the weak_ptrs in a vector")
expect_refusal(hero "Give that object `void keep")
expect_refusal(constant "Leave it out")
expect_refusal(textures "write keep.copy")
expect_refusal(inputs "Name each one")
expect_refusal(file "Give it `void keep")
expect_refusal(seat "Give that struct `void keep")
