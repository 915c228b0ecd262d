#include "formats/bsp/bsp.h"

#include <algorithm>

#include "base/log.h"
#include "base/random.h"
#include "base/text.h"
#include "support/corpus.h"
#include "support/refusal.h"
#include "support/tiny_bsp.h"

namespace oiw::formats {
namespace {

using test::TinyBsp;

assets::Bundle readTiny(const TinyBsp& bsp) {
    return readBsp(bsp.file(), "some where/MP_Tiny.d3dbsp");
}

const assets::Pixels& bspImage(const assets::Bundle& map, std::string_view name) {
    for (const assets::Image& image : map.images) {
        if (image.name == name && image.pixels) return *image.pixels;
    }
    base::fail("no image {}", name);
}

TEST(Bsp, GivesTheWorldAsTheLinkerWould) {
    const assets::Bundle map = readTiny({});
    const assets::GfxWorld& world = map.gfxWorlds.at(0);
    EXPECT_EQ(world.name, "maps/mp/mp_tiny.d3dbsp");
    ASSERT_EQ(world.materials.size(), 1);
    EXPECT_EQ(world.materials[0].name, "wc/test_floor");
    EXPECT_EQ(assets::surfaceType(world.materials[0].surfaceFlags), assets::SurfaceType::Concrete);
    EXPECT_EQ(world.surfaces.at(0).triangleCount, 2);
    EXPECT_EQ(world.bounds.maxs, Vec3(128, 128, 0));
    EXPECT_EQ(world.vertices[2].uv, Vec2(2, 2));
    EXPECT_EQ(world.vertices[2].binormalSign, -1);
    EXPECT_LT(glm::distance(assets::unpackVector(world.vertices[2].tangent), Vec3(1, 0, 0)), 0.01F);

    EXPECT_LT(glm::distance(world.sun.colour, Vec3(0.75F, 0.375F, 0)), 1e-5F);
    EXPECT_LT(glm::distance(world.sun.direction, Vec3(0, 0, 1)), 1e-5F);

    const assets::StaticModel& crate = world.staticModels.at(0);
    EXPECT_EQ(crate.model, "test_crate");
    EXPECT_EQ(crate.scale, 2);
    EXPECT_LT(glm::distance(crate.placement.apply({1, 0, 0}), Vec3(1, 3, 3)), 1e-5F);
    EXPECT_EQ(map.mapEntities.at(0).entities.size(), 3);
}

TEST(Bsp, KeepsDynamicEntitiesAsClutter) {
    test::TinyBsp tiny;
    tiny.addEntityText(R"({ "classname" "dyn_model" "model" "can" "origin" "4 5 6" "angles" "90 0 90" }
                          { "classname" "dyn_brushmodel" "model" "*1" })");
    const std::vector<assets::Clutter> clutter = readTiny(tiny).clipMaps.at(0).clutter;
    EXPECT_EQ(clutter.at(0).origin, Vec3(4, 5, 6));
    const auto [x, y, z, w] = clutter[0].rotation;
    EXPECT_LT(glm::distance(Vec4(x, y, z, w), Vec4(0.5F, 0.5F, -0.5F, 0.5F)), 1e-4F);
    EXPECT_EQ(clutter.at(1).brushModel, 1U);
}

TEST(Bsp, KeepsABrushEntitysCollisionOutOfTheWorld) {
    const assets::ClipMap clip = readTiny({}).clipMaps.at(0);
    ASSERT_EQ(clip.models.size(), 2);
    for (uint32_t model = 0; model < 2; ++model) {
        EXPECT_EQ(clip.models[model].brushes, std::vector<uint32_t>{model});
        ASSERT_EQ(clip.models[model].triangles.size(), 1);
        EXPECT_EQ(clip.models[model].triangles[0].material, model);
    }
    EXPECT_EQ(clip.brushes[0].bounds.mins, Vec3(-128, -128, -16));
    EXPECT_EQ(clip.brushes[1].contents, assets::contents::playerClip);
    EXPECT_EQ(clip.sides.at(clip.brushes[1].firstSide).normal, Vec3(0.6F, 0, 0.8F));
}

TEST(Bsp, PrefersUnlayeredSurfacesAndOtherwiseDrawsTheLowestLayer) {
    TinyBsp bsp;
    bsp.addMaterial("test_mud", 0, 1);
    bsp.addMaterial("*2n_0", 0, 1);
    const std::vector<uint8_t> plainSurface = bsp.lumps[0x09];
    bsp.lumps[0x09][0] = 3;
    EXPECT_EQ(readTiny(bsp).gfxWorlds[0].materials.at(0).name, "wc/test_mud");

    bsp.lumps[0x2F] = plainSurface;
    bsp.lumps[0x30] = bsp.lumps[0x0A];
    bsp.lumps[0x31] = bsp.lumps[0x0B];
    EXPECT_EQ(readTiny(bsp).gfxWorlds[0].materials.at(0).name, "wc/test_floor");
}

TEST(Bsp, CutsEachLightmapIntoItsTwoImages) {
    TinyBsp bsp;
    for (uint8_t third = 1; third <= 6; ++third) bsp.lumps[0x01].resize(size_t{third} << 20, third);
    const assets::Bundle map = readTiny(bsp);
    const assets::Lightmap& second = map.gfxWorlds[0].lightmaps.at(1);
    const assets::Pixels& secondary = bspImage(map, second.secondary);
    EXPECT_EQ(std::pair(secondary.width, secondary.height), std::pair(512U, 1024U));
    EXPECT_EQ(secondary.surfaces[0][0], 4);
    EXPECT_EQ(secondary.surfaces[0][secondary.faceSize(0) - 1], 5);
    EXPECT_EQ(bspImage(map, second.primary).surfaces[0][0], 6);
    EXPECT_EQ(map.gfxWorlds[0].vertices[0].colour[0], 255);
}

TEST(Bsp, AMapThatWasNeverLitIsNotBlack) {
    TinyBsp bsp;
    bsp.lumps[0x01].resize(3 << 20);
    const assets::Bundle map = readTiny(bsp);
    EXPECT_GT(bspImage(map, map.gfxWorlds[0].lightmaps.at(0).secondary).surfaces[0][0], 100);
}

TEST(Bsp, ReordersAndRecodesProbes) {
    TinyBsp bsp;
    bsp.append(0x29, Vec3{5, 6, 7}, std::array<char, 64>{});
    auto& lump = bsp.lumps[0x29];
    for (uint8_t face = 0; face < 6; ++face) lump.resize(lump.size() + 16384, 40 + face * 8);
    for (uint8_t face = 0; face < 6; ++face) lump.resize(lump.size() + 5460, 140 + face * 8);
    const assets::Bundle map = readTiny(bsp);
    const assets::ReflectionProbe& probe = map.gfxWorlds[0].reflectionProbes.at(1);
    EXPECT_EQ(probe.origin, Vec3(5, 6, 7));
    EXPECT_EQ(map.gfxWorlds[0].staticModels.at(0).reflectionProbe, 1);

    const auto brightness = [&](uint32_t mip, uint32_t face) {
        const std::vector<uint8_t> rgba = assets::decodeRgba(bspImage(map, probe.image), mip, face);
        return rgba[0] * rgba[3] * 4 / 255;
    };
    EXPECT_EQ(brightness(0, 3), 64);
    EXPECT_EQ(brightness(1, 0), 140);
    EXPECT_EQ(brightness(6, 5), 180);
}

TEST(Bsp, ErrorsNameTheFileAndTheCause) {
    const auto withByte = [](uint32_t lump, size_t offset, uint8_t value) {
        TinyBsp bsp;
        bsp.lumps[lump].at(offset) = value;
        return readTiny(bsp);
    };
    EXPECT_REFUSED(withByte(0x0B, 0, 4), "MP_Tiny.d3dbsp: refers to vertex 4 but has 4");
    EXPECT_REFUSED(withByte(0x09, 0, 9), "material 9");
    EXPECT_REFUSED(withByte(0x20, 0, 9), "MP_Tiny.d3dbsp: refers to collision vertex 9");
    EXPECT_REFUSED(withByte(0x08, 0, 5), "only 5 sides");
    EXPECT_REFUSED(withByte(0x1F, 3, 0x7F), "outside the world");

    TinyBsp strayModel;
    strayModel.addEntityText("{ model *2 }");
    EXPECT_REFUSED(readTiny(strayModel), "brush model 2");

    const base::Bytes whole = TinyBsp{}.file();
    for (size_t size = 0; size + 4 < whole.size(); size += 7)
        EXPECT_REFUSED(readBsp(whole.slice(0, size), "cut"), "cut: ");
    EXPECT_REFUSED(readBsp(base::Bytes{{'I', 'B', 'S', 'P', 31, 0, 0, 0}}, "waw"),
                   "version 31 is of another game");
}

TEST(Bsp, ACollisionTreeThatLoopsEnds) {
    TinyBsp bsp;
    bsp.lumps[0x24].at(28) = 0;  // node 0 becomes its own first child
    EXPECT_EQ(readTiny(bsp).clipMaps[0].models[0].triangles.size(), 1);
}

TEST(Bsp, RandomDamageGivesAMapOrAnError) {
    const base::Bytes whole = TinyBsp{}.file();
    base::Random random{4};
    base::setLogLevel(base::LogLevel::Warning);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::vector<uint8_t> bytes(whole.bytes().begin(), whole.bytes().end());
        for (int i = 0; i < 3; ++i) bytes[random.below(bytes.size())] = static_cast<uint8_t>(random.next());
        refused += test::refuses([&] { readBsp(base::Bytes{bytes}, "damaged"); }, "damaged: ") ? 1 : 0;
    }
    base::setLogLevel(base::LogLevel::Info);
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 300);
}

// What a Radiant source says about the map that was compiled from it.
struct RadiantFacts {
    std::vector<Bounds> worldBoxes;  // of the world's brushes that have only axial faces
    std::vector<Vec3> patchCorners;  // the first control point of each of the world's patches
    std::vector<Vec3> spawns;
};

Vec3 sourcePoint(const std::vector<std::string_view>& words, size_t first) {
    const auto number = [&](size_t i) { return base::parseFloat(words.at(first + i)).value_or(0); };
    return {number(0), number(1), number(2)};
}

void addSourceBrush(RadiantFacts& facts, std::string_view text) {
    // The compiler consumes the grid's volume. The one clip patch has no vertex in the compiled file.
    const auto mentions = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    if (mentions("lightgrid_volume") || (mentions("mesh") && mentions("clip_player"))) return;

    Bounds box;
    for (const std::string_view line : base::split(text, '\n')) {
        const auto words = base::words(line);
        if (words.size() > 4 && words[0] == "v") return facts.patchCorners.push_back(sourcePoint(words, 1));
        if (words.size() < 16 || words[0] != "(") continue;
        const Vec3 point = sourcePoint(words, 1);
        const Vec3 normal =
            glm::normalize(glm::cross(sourcePoint(words, 11) - point, sourcePoint(words, 6) - point));
        const int axis = std::abs(normal.x) > 0.9F ? 0 : (std::abs(normal.y) > 0.9F ? 1 : 2);
        if (std::abs(normal[axis]) < 0.99999F) return;
        (normal[axis] > 0 ? box.maxs : box.mins)[axis] = point[axis];
    }
    facts.worldBoxes.push_back(box);
}

std::vector<std::string_view> sourceSections(std::string_view text, std::string_view heading) {
    std::vector<std::string_view> sections;
    for (size_t start = text.find(heading); start != std::string_view::npos;) {
        const size_t end = text.find(heading, start + 1);
        sections.push_back(text.substr(start, end - start));
        start = end;
    }
    return sections;
}

RadiantFacts readRadiantFacts(const base::Path& path) {
    const base::Bytes file = base::readFile(path);
    const auto entities = sourceSections(base::asText(file.bytes()), "// entity");
    RadiantFacts facts;
    for (const std::string_view brush : sourceSections(entities.at(0), "// brush"))
        addSourceBrush(facts, brush);
    for (const std::string_view entity : entities) {
        if (entity.find("dm_spawn\"") == std::string_view::npos) continue;
        const auto quoted = base::split(entity.substr(entity.find("\"origin\"")), '"');
        facts.spawns.push_back(sourcePoint(base::words(quoted.at(3)), 0));
    }
    return facts;
}

assets::Bundle readCorpusBsp(const std::string& name) {
    return readBsp(test::corpusFolder() / "maps" / name / (name + ".d3dbsp"));
}

template <typename Items, typename Test>
bool anyItem(const Items& items, const Test& test) {
    return std::any_of(items.begin(), items.end(), test);
}

void expectMatchesSource(const std::string& name) {
    const RadiantFacts source = readRadiantFacts(test::corpusFolder() / "maps" / name / (name + ".map"));
    const assets::Bundle map = readCorpusBsp(name);
    const assets::ClipMap& clip = map.clipMaps.at(0);
    const auto isNear = [](Vec3 a, Vec3 b) { return glm::distance(a, b) < 0.2F; };

    ASSERT_GE(source.worldBoxes.size(), 6);
    for (const Bounds& box : source.worldBoxes) {
        EXPECT_TRUE(anyItem(clip.models[0].brushes,
                            [&](uint32_t brush) {
                                return isNear(clip.brushes[brush].bounds.mins, box.mins) &&
                                       isNear(clip.brushes[brush].bounds.maxs, box.maxs);
                            }))
            << "no brush from " << box.mins.x << ' ' << box.mins.y << ' ' << box.mins.z;
    }
    for (const Vec3 corner : source.patchCorners) {
        EXPECT_TRUE(anyItem(clip.models[0].triangles,
                            [&](const assets::ClipTriangle& triangle) {
                                return anyItem(triangle.vertices, [&](uint32_t vertex) {
                                    return isNear(clip.vertices[vertex], corner);
                                });
                            }))
            << "no patch at " << corner.x << ' ' << corner.y << ' ' << corner.z;
    }
    ASSERT_FALSE(source.spawns.empty());
    for (const Vec3 spawn : source.spawns) {
        EXPECT_TRUE(anyItem(map.mapEntities.at(0).entities,
                            [&](const auto& entity) { return isNear(entity.origin(), spawn); }));
    }
}

TEST(Bsp, CorpusMapsHoldTheBrushesPatchesAndSpawnsOfTheirSources) {
    SKIP_WITHOUT_CORPUS();
    expectMatchesSource("mp_lobby");
    expectMatchesSource("mp_surv_testmap");
    // Its triangle lump has 2,406 bytes, and all its patches are in the world.
    EXPECT_EQ(readCorpusBsp("mp_surv_testmap").clipMaps.at(0).models.at(0).triangles.size(), 401);
}

// The light compiler baked the lightmaps and the grid from one scene, so they are each other's check.
TEST(Bsp, OnOpenGroundTheLightGridAgreesWithTheLightmap) {
    SKIP_WITHOUT_CORPUS();
    const assets::Bundle map = readCorpusBsp("mp_surv_testmap");
    const assets::GfxWorld& world = map.gfxWorlds.at(0);
    const base::Bytes secondary = bspImage(map, world.lightmaps.at(0).secondary).surfaces[0];
    const base::Bytes primary = bspImage(map, world.lightmaps.at(0).primary).surfaces[0];

    base::Random random{5};
    float fromLightmap = 0;
    float fromGrid = 0;
    int sunAgrees = 0;
    constexpr int sampleCount = 400;
    const auto floor = std::find_if(world.surfaces.begin(), world.surfaces.end(), [&](const auto& surface) {
        return world.materials[surface.material].name == "wc/ch_tile_floor03";
    });
    ASSERT_NE(floor, world.surfaces.end());
    for (int sample = 0; sample < sampleCount; ++sample) {
        const size_t first = floor->firstIndex + 3 * random.below(floor->triangleCount);
        const Vec3 shares{random.between(0.1F, 1), random.between(0.1F, 1), random.between(0.1F, 1)};
        Vec3 position{0, 0, 8};
        Vec2 uv{0};
        for (int corner = 0; corner < 3; ++corner) {
            const assets::WorldVertex vertex =
                world.vertices[floor->firstVertex + world.indices[first + corner]];
            const float share = shares[corner] / (shares.x + shares.y + shares.z);
            position += vertex.position * share;
            uv += vertex.lightmapUv * share;
        }
        const auto texel = [&](float side) {
            return static_cast<size_t>(std::floor(uv.y * side) * side + std::floor(uv.x * side));
        };
        const auto light = assets::sampleLightGrid(world.lightGrid, position).value_or(assets::GridLight{});
        fromLightmap +=
            static_cast<float>(secondary[texel(512) * 4] + secondary[texel(512) * 4 + (1 << 20)]) / 255;
        fromGrid += light.ambient[4].b;
        sunAgrees += (primary[texel(1024)] > 127) == (light.sunVisibility > 0.5F) ? 1 : 0;
    }
    EXPECT_NEAR(fromGrid / fromLightmap, 1, 0.1);
    EXPECT_GT(sunAgrees, sampleCount * 9 / 10);
}

}  // namespace
}  // namespace oiw::formats
