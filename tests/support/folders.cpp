#include <cstdlib>

#include "base/error.h"
#include "support/corpus.h"
#include "support/scratch_folder.h"

namespace oiw::test {

base::Path corpusFolder() {
    if (const auto folder = base::environment("OPENIW3_CORPUS")) return *folder;
    return base::Path{base::environment("HOME").value_or("")} / ".cache/openiw3/corpus";
}

// The space makes every test also a test of paths with spaces.
ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "openiw3 test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) base::fail("cannot create {}", name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace oiw::test
