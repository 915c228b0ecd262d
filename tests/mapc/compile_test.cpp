// Small sources whose right result follows from their measures.
#include <map>

#include "base/random.h"
#include "base/text.h"
#include "collision/world.h"
#include "compiled.h"
#include "formats/zone/zone.h"
#include "mapc/usermap.h"
#include "sources.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

constexpr Vec3 upwards{0, 0, 1};

std::string yard() {
    return boxBrush({-512, -512, -16}, {512, 512, 0}, "test_concrete");
}

class Source : public testing::Test {
public:
    base::Path put(const std::string& name, std::string_view text) const {
        base::writeFile(folder / name, base::asBytes(text));
        return folder / name;
    }

    base::Path map(std::string_view brushes, std::string_view entities = "") const {
        return put("mp_a.map", mapText(brushes, entities));
    }

    std::vector<uint8_t> zoneOf(const base::Path& source, unsigned threads = 0) const {
        const mapc::Options options{
            .isDraft = true, .threadCount = threads, .warn = [](const std::string&) {}};
        const mapc::CompiledMap compiled = mapc::compileMap(source, basePack(), options);
        std::vector<uint8_t> bytes;
        for (const char* ending : {".ff", ".iwd"}) {
            const base::Bytes file =
                base::readFile(mapc::writeUsermap(compiled, folder / "out").replace_extension(ending));
            bytes.insert(bytes.end(), file.bytes().begin(), file.bytes().end());
        }
        return bytes;
    }

    ScratchFolder folder;
};

// Their pictures take too long under a sanitizer.
using SlowSource = Source;

TEST_F(Source, MistakesNameTheirFileLineAndBrush) {
    const std::string whole = mapText(yard() + yard());
    EXPECT_REFUSED(zoneOf(put("cut.map", whole.substr(0, whole.size() - 40))),
                   "cut.map:25: entity 0, brush 1: the file ends");
    EXPECT_REFUSED(zoneOf(put("quake.map", "{\n}")), "quake.map:1: not a Radiant map of CoD4");
    EXPECT_REFUSED(zoneOf(map("")), "mp_a.map: has nothing to draw");

    const auto naming = [](const char* prefab) {
        return mapText("", entityText({"misc_prefab", "model", prefab}));
    };
    put("prefabs/a.map", naming("prefabs/b.map"));
    put("prefabs/b.map", naming("Prefabs\\A.map"));
    EXPECT_REFUSED(zoneOf(put("loop.map", naming("prefabs/a.map"))),
                   "includes itself: a.map > b.map > a.map");
}

TEST_F(Source, PrefabsThatMultiplyWithoutEndAreRefused) {
    for (int depth = 0; depth < 30; ++depth) {
        const std::string next = entityText({"misc_prefab", "model", fmt::format("{}.map", depth + 1)});
        put(fmt::format("{}.map", depth), mapText("", next + next));
    }
    EXPECT_REFUSED(zoneOf(folder / "0.map"), "the map has more than 131072 entities");
}

TEST_F(SlowSource, GivesTheSameBytesOnAnyThreadsAndHoweverItWasSaved) {
    const std::string text = mapText(yard() + boxBrush({0, 0, 0}, {64, 96, 128}, "test_brick"),
                                     entityText({"light", "origin", "-40 0 60", "radius", "200"}));
    const std::vector<uint8_t> expected = zoneOf(put("mp_a.map", text), 1);
    EXPECT_TRUE(zoneOf(folder / "mp_a.map", 2) == expected);
    std::string asOnWindows = "\xEF\xBB\xBF";
    for (const char letter : text) asOnWindows += letter == '\n' ? "\r\n" : std::string{letter};
    EXPECT_TRUE(zoneOf(put("my maps/MP_A.MAP", asOnWindows), 3) == expected);
}

TEST_F(SlowSource, WhatIsMissingOrDegenerateIsOneWarningEach) {
    const std::string things = entityText({"misc_prefab", "model", "prefabs/gone.map"}) +
                               entityText({"misc_model", "model", "gone_barrel"});
    const Compiled compiled{map(yard() + boxBrush({0, 0, 9}, {8, 8, 1}, "caulk"), things + things)};
    ASSERT_EQ(compiled.warnings.size(), 4U);
    size_t line = 0;
    for (const char* cause :
         {"brush 0: no material 'test_concrete'", "mp_a.map:18: entity 0, brush 1: a degenerate brush",
          "entity 1: no prefab 'prefabs/gone.map'", "entity 2: no model 'gone_barrel'; using a stand-in"})
        EXPECT_NE(compiled.warnings[line++].find(cause), std::string::npos) << compiled.warnings[line - 1];
    EXPECT_EQ(compiled->world().staticModels.size(), 2U);
}

TEST_F(SlowSource, ADynamicModelBecomesClutter) {
    const Compiled compiled{map(yard(), entityText({"dyn_model", "model", "xmodel/Can", "origin", "1 2 3",
                                                    "angles", "0 90 0", "type", "destruct", "health", "20",
                                                    "physPreset", "tin", "destroyEfx", "fx/props/pop.efx"}))};
    const assets::Clutter& can = compiled->clipMap().clutter.at(0);
    EXPECT_EQ(can.model + ' ' + can.physicsPreset + ' ' + can.destroyEffect, "can tin props/pop");
    EXPECT_EQ(can.origin, Vec3(1, 2, 3));
    EXPECT_NEAR(can.rotation.z, 0.7071, 1e-3);
    EXPECT_TRUE(can.isDestructible && can.health == 20);
    EXPECT_TRUE(compiled->world().staticModels.empty());
}

TEST_F(SlowSource, ToolsCollideAsTheirNamesSayAndAreNotDrawn) {
    std::string brushes = yard();
    const std::array<std::tuple<const char*, bool, bool>, 7> tools{{{"caulk", true, true},
                                                                    {"clip_player", true, false},
                                                                    {"clip_weapon", false, true},
                                                                    {"ladder", true, false},
                                                                    {"mantle_on", false, false},
                                                                    {"portal", false, false},
                                                                    {"lightgrid_volume", false, false}}};
    const auto placeOf = [](size_t index) { return Vec3{100 * static_cast<float>(index) - 400, 0, 8}; };
    for (size_t index = 0; index < tools.size(); ++index)
        brushes += boxBrush(placeOf(index), placeOf(index) + 32.0F, std::get<0>(tools[index]));
    const Compiled compiled{map(brushes)};
    EXPECT_EQ(compiled->world().materials.size(), 1U);
    const collision::World world{compiled->clipMap(), {}};
    for (size_t index = 0; index < tools.size(); ++index) {
        const auto [name, stopsPlayers, stopsBullets] = tools[index];
        const Vec3 above = placeOf(index) + Vec3{16, 16, 64};
        EXPECT_EQ(world.traceRay(above, above - 60.0F * upwards, assets::contents::blocksPlayers).hit(),
                  stopsPlayers)
            << name;
        EXPECT_EQ(world.traceRay(above, above - 60.0F * upwards, assets::contents::blocksBullets).hit(),
                  stopsBullets)
            << name;
    }
}

TEST_F(SlowSource, NestedPrefabsAreTurnedAndMovedInOrder) {
    put("prefabs/post.map", mapText(boxBrush({100, -4, 0}, {108, 4, 50}, "test_wood")));
    put("prefabs/gate.map",
        mapText("", entityText({"misc_prefab", "model", "prefabs/post.map", "origin", "20 0 10"})));
    const Compiled compiled{map(yard(), entityText({"misc_prefab", "model", "prefabs/gate.map", "origin",
                                                    "0 50 0", "angles", "0 90 0"}))};
    const collision::World world{compiled->clipMap(), {}};
    EXPECT_NEAR(world.traceRay({0, 174, 200}, {0, 174, -9}, assets::contents::solid).end.z, 60, 0.25);
    EXPECT_TRUE(DrawnWorld{*compiled}.at({0, 174, 60}, upwards));
}

// Blocks side by side, each of its own length. A closed surface without T-junctions has each edge twice.
TEST_F(SlowSource, AnyRowOfBlocksHasNoHiddenFaceAndNoCrack) {
    base::Random random{4};
    for (int round = 0; round < 4; ++round) {
        std::string brushes;
        for (int row = 0; row < 4; ++row) {
            const auto y = static_cast<float>(64 * row);
            for (float x = 0; x < 256;) {
                const float end = std::min(x + static_cast<float>(16 + random.below(120)), 256.0F);
                brushes +=
                    boxBrush({x, y, 0}, {end, y + 64, 32}, random.chance(0.5F) ? "test_brick" : "test_wood");
                x = end;
            }
        }
        const Compiled compiled{map(brushes)};
        const DrawnWorld drawn{*compiled};
        EXPECT_NEAR(drawn.area(), 2 * 256 * 256 + 4 * 256 * 32, 1);
        std::map<std::array<float, 6>, int> unmatched;
        for (const DrawnWorld::Triangle& triangle : drawn.triangles()) {
            for (size_t corner = 0; corner < 3; ++corner) {
                const Vec3 from = glm::round(triangle.corners[corner].position * 16.0F);
                const Vec3 to = glm::round(triangle.corners[(corner + 1) % 3].position * 16.0F);
                ++unmatched[{from.x, from.y, from.z, to.x, to.y, to.z}];
                --unmatched[{to.x, to.y, to.z, from.x, from.y, from.z}];
            }
        }
        std::erase_if(unmatched, [](const auto& edge) { return edge.second == 0; });
        EXPECT_EQ(unmatched.size(), 0U) << "round " << round;
    }
}

// A quarter pipe, whose middle lies halfway between its chord's middle and its control point.
TEST_F(SlowSource, ACurveIsRoundAndSmooth) {
    std::string curve = "{\ncurve\n{\ntest_metal\nlightmap_gray\n3 3 16 1\n";
    for (const Vec2 point : {Vec2{0, 0}, Vec2{128, 0}, Vec2{128, 128}}) {
        curve += "(\n";
        for (const int y : {0, 64, 128}) curve += fmt::format("v {} {} {} t 0 0 0 0\n", point.x, y, point.y);
        curve += ")\n";
    }
    const Compiled compiled{map(curve + "}\n}\n")};
    const collision::World world{compiled->clipMap(), {}};
    EXPECT_NEAR(world.traceRay({96, 50, 200}, {96, 50, -9}, assets::contents::solid).end.z, 32, 1);
    const DrawnWorld drawn{*compiled};
    EXPECT_GT(drawn.triangles().size(), 8U);
    for (const DrawnWorld::Triangle& triangle : drawn.triangles()) {
        for (const assets::WorldVertex& corner : triangle.corners) {
            const float along = std::sqrt(corner.position.z / 128);
            const Vec3 expected = glm::normalize(Vec3{-along, 0, 1 - along});
            EXPECT_GT(glm::dot(assets::unpackVector(corner.normal), expected), 0.995F);
        }
    }
}

TEST_F(SlowSource, AWallsShadowIsAsLongAsTheWallIsHighAndALampLightsItsCorner) {
    const Compiled compiled{map(yard() + boxBrush({0, -256, 0}, {16, 256, 200}, "test_brick"),
                                entityText({"light", "origin", "-400 400 40", "radius", "150", "_color",
                                            "1 0 0", "intensity", "2"})),
                            false};
    const DrawnWorld drawn{*compiled};
    const auto floorAt = [&](float x, float y) {
        return drawn.at({x, y, 0}, upwards).value_or(SurfacePoint{});
    };
    EXPECT_LT(floorAt(-180, 0).visibility, 0.05F);
    EXPECT_GT(floorAt(-220, 0).visibility, 0.95F);
    EXPECT_LT(floorAt(-8, 0).baked.g, floorAt(-480, 0).baked.g) << "the wall hides half the sky";
    EXPECT_GT(floorAt(-400, 400).baked.r, floorAt(-400, -400).baked.r + 0.3F);
    EXPECT_NEAR(floorAt(-400, 400).baked.b, floorAt(-400, -400).baked.b, 0.05F);
}

TEST_F(SlowSource, NoDaylightGetsUnderAHutsThinWalls) {
    std::string hut = boxBrush({-104, -104, 100}, {104, 104, 108}, "test_wood");
    for (const float at : {-104.0F, 100.0F})
        hut += boxBrush({at, -104, -8}, {at + 4, 104, 100}, "test_wood") +
               boxBrush({-104, at, -8}, {104, at + 4, 100}, "test_wood");
    std::string terrain = "{\nmesh\n{\ntest_grass\nlightmap_gray\n4 4 16 8\n";
    for (const int x : {-300, -70, 130, 300}) {
        terrain += "(\n";
        for (const int y : {-300, -70, 130, 300}) terrain += fmt::format("v {} {} 0 t 0 0 0 0\n", x, y);
        terrain += ")\n";
    }
    for (const std::string& ground : {yard(), terrain + "}\n}\n"}) {
        const Compiled compiled{map(ground + hut)};
        const DrawnWorld drawn{*compiled};
        for (const Vec2 place : {Vec2{99, 0}, Vec2{-99, 40}, Vec2{99, 99}, Vec2{10, -99}}) {
            const SurfacePoint point = drawn.at({place, 0}, upwards).value_or(SurfacePoint{.visibility = 1});
            EXPECT_LT(point.visibility, 0.02F);
            EXPECT_NEAR(point.baked.g, 0.1F, 0.03F) << "the ambient light alone";
        }
        EXPECT_GT(drawn.at({106, 0, 0}, upwards).value_or(SurfacePoint{}).visibility, 0.95F);
    }
}

TEST_F(SlowSource, AMappersFilesAreNotLost) {
    put("out/mp_a.arena", "{ map mp_a longname Mine }");
    zoneOf(map(yard()));
    EXPECT_EQ(base::asText(base::readFile(folder / "out/mp_a.arena").bytes()), "{ map mp_a longname Mine }");
    std::filesystem::remove(folder / "out/mp_a.iwd");
    EXPECT_REFUSED(zoneOf(map(yard())), "mp_a.ff: this file was not made by compile-map");
}

TEST_F(SlowSource, AnOwnImageBeatsWhatItsNameSuggests) {
    std::string brushes;
    float x = 0;
    for (const char* name : {"water_tower", "portal_frame", "sky_mine"}) {
        put(fmt::format("images/{}.tga", name),
            std::string_view{"\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\0\0\0\xFF\0", 22});
        brushes += boxBrush({x, 0, 0}, {x + 32, 32, 32}, name);
        x += 64;
    }
    const Compiled compiled{map(brushes)};
    const collision::World world{compiled->clipMap(), {}};
    for (const float middle : {16.0F, 80.0F}) {
        EXPECT_TRUE(world.traceRay({middle, 16, 99}, {middle, 16, 0}, assets::contents::solid).hit());
        EXPECT_TRUE(DrawnWorld{*compiled}.at({middle, 16, 32}, upwards));
    }
    EXPECT_EQ(compiled->library().pixels(compiled->world().skyImage).value_or(assets::Pixels{}).faceCount,
              6U);
}

TEST_F(SlowSource, ItsFolderHoldsItsImagesScriptsAndPictures) {
    put("images/Test_Concrete.TGA", std::string_view{"\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\0\0\xFF", 21});
    put("mp_a.gsc", "main() { maps\\mp\\_lift::main(); }");
    put("maps/mp/_lift.gsc", "main() {}");
    const Compiled compiled{map(yard(), entityText({"mp_dom_spawn", "origin", "0 0 8"}))};
    EXPECT_TRUE(compiled.warnings.empty());
    const assets::Library& library = compiled->library();
    const std::vector<uint8_t> colour =
        assets::decodeRgba(library.pixels("test_concrete").value_or(assets::Pixels{}), 0, 0);
    EXPECT_EQ((std::array{colour.at(0), colour.at(1), colour.at(2)}), (std::array<uint8_t, 3>{255, 0, 0}));
    EXPECT_NE(library.find<assets::RawFile>("maps/mp/_lift.gsc"), nullptr);
    EXPECT_TRUE(library.hasPixels("compass_map_mp_a") && library.hasPixels("loadscreen_mp_a"));
    EXPECT_NE(base::asText(base::readFile(compiled.folder / "mp_a.arena").bytes()).find("\"dm war dom\""),
              std::string::npos);
    EXPECT_EQ(formats::listZone(compiled.folder / "mp_a_load.ff").back().name, "mp_a_load");
}

}  // namespace
}  // namespace oiw::test
