// Real community files for tests. They live outside the repository, in OPENIW3_CORPUS.
#pragma once

#include <gtest/gtest.h>

#include "base/files.h"

namespace oiw::test {

// OPENIW3_CORPUS, or ~/.cache/openiw3/corpus.
base::Path corpusFolder();

}  // namespace oiw::test

#define SKIP_WITHOUT_CORPUS()                                      \
    if (!std::filesystem::is_directory(oiw::test::corpusFolder())) \
    GTEST_SKIP() << "no corpus in " << oiw::test::corpusFolder()
