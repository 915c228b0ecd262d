#include "install/guests.h"

#include <thread>

#include <gtest/gtest.h>

#include "formats/zone/zone.h"
#include "support/made_up_install.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

class GuestModels : public testing::Test {
public:
    GuestModels() {
        base::writeFile(folder / "zone/english/blackout.ff",
                        formats::writeZone({.materials = {{.name = "beard"}, {.name = "rust"}},
                                            .models = {twoBoneModel("Body_Captain", "beard"),
                                                       twoBoneModel("truck", "rust")}}));
    }

    void invite(const std::string& zone, const std::vector<std::string>& models) {
        guests.invite(zone, models);
        for (guests.admit(); guests.isBusy(); guests.admit()) std::this_thread::yield();
    }

    ScratchFolder folder;
    assets::Library library;
    install::OtherGames others;
    install::Guests guests{library, install::GameFolder{folder.path()}, others};
};

TEST_F(GuestModels, BringOnlyWhatWasAskedForUnderAnotherName) {
    invite("blackout", {"body_captain", "head_that_it_lacks", ""});
    EXPECT_EQ(library.names<assets::Model>(), std::vector<std::string>{"guest/body_captain"});
    EXPECT_EQ(library.names<assets::Material>(), std::vector<std::string>{"beard"});
    const assets::ModelSurface& surface =
        library.find<assets::Model>("guest/body_captain")->lods.at(0).surfaces.at(0);
    ASSERT_EQ(surface.vertices.size(), 3U);
    EXPECT_EQ(surface.vertices[1].position, (Vec3{0, 1, 10}));
    EXPECT_EQ(surface.indices[2], 2);
}

TEST_F(GuestModels, AreNotReadWhereTheMapHasThem) {
    library.add({.models = {twoBoneModel("body_captain", "beard")}}, {});
    guests.invite("blackout", std::vector<std::string>{"body_captain"});
    EXPECT_FALSE(guests.isBusy());
}

TEST_F(GuestModels, OutliveAZoneThatIsDamagedOrMissing) {
    base::writeFile(folder / "zone/english/torn.ff", base::asBytes("IWffu100"));
    invite("torn", {"body_other"});
    invite("absent", {"body_third"});
    invite("blackout", {"truck"});
    EXPECT_EQ(library.names<assets::Model>(), std::vector<std::string>{"guest/truck"});
}

}  // namespace
}  // namespace oiw::test
