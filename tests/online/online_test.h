#pragma once

#include <gmock/gmock.h>

#include "online/arena.h"
#include "support/scratch_folder.h"

namespace oiw::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Scratch {
    // Keys and navigation meshes go to a home that the tests share.
    Scratch() {
        static const ScratchFolder home;
        setenv("OPENIW3_HOME", home.path().c_str(), 1);
    }

    ScratchFolder folder;
};

class OnlineTest : public testing::Test, public Scratch, public Arena {
public:
    OnlineTest() : Arena{folder.path()} {}

    // A copy of the range that the test may add to, which the next `start` plays.
    base::Path useRange() {
        base::Path copy = folder / "server/usermaps/mp_range";
        std::filesystem::create_directories(copy);
        std::filesystem::copy(rangeFolder(), copy);
        options.map = copy.string();
        return copy;
    }
};

}  // namespace oiw::test
