#include <unistd.h>

#include "base/error.h"
#include "career.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const auto folder =
        std::filesystem::temp_directory_path() / fmt::format("openiw3-fuzz-profile-{}", getpid());
    try {
        oiw::base::writeFile(folder / "profiles.sqlite", {data, size});
        oiw::profile::Store store{folder};
        oiw::test::liveCareer(store, store.chosen(0), oiw::test::smallTables());
    } catch (const oiw::base::Error&) {  // NOLINT(bugprone-empty-catch)
    }
    remove_all(folder);
    return 0;
}
