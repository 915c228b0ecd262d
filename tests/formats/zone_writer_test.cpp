// Bundles of our own making, written as fastfiles and read back, whole and damaged.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "base/random.h"
#include "formats/raw_file.h"
#include "formats/zone/container.h"
#include "formats/zone/zone.h"

namespace oiw::formats {
namespace {

Zone throughZone(const assets::Bundle& bundle) {
    return readZone(writeZone(bundle), "test.ff");
}

template <typename Work>
std::string zoneErrorOf(Work work) {
    try {
        work();
    } catch (const base::Error& error) {
        return error.what();
    }
    return "no error";
}

Vec3 somePoint(base::Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

Quat someRotation(base::Random& random, bool aboutZ) {
    const Vec3 axis = somePoint(random, 1) * (aboutZ ? Vec3{0, 0, 1} : Vec3{1});
    const Vec4 unit = glm::normalize(Vec4{axis, random.between(0.1F, 1)});
    return {unit.x, unit.y, unit.z, unit.w};
}

float gapBetween(Quat a, Quat b) {
    return glm::length(Vec4{a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w});
}

float gapBetween(Vec3 a, Vec3 b) {
    return glm::distance(a, b);
}

// No keys, one, a few, or one for nearly every frame.
template <typename Make>
auto someKeys(base::Random& random, uint16_t lastFrame, Make make) {
    assets::Keys<decltype(make())> keys;
    const uint32_t kind = random.below(4);
    for (uint16_t frame = 0; kind != 0 && frame <= (kind == 1 ? 0 : lastFrame); ++frame) {
        if (frame != 0 && frame != lastFrame && !random.chance(kind == 2 ? 0.05F : 0.9F)) continue;
        keys.frames.push_back(frame);
        keys.values.push_back(make());
    }
    return keys;
}

assets::Animation someAnimation(base::Random& random, uint16_t lastFrame) {
    assets::Animation animation{.name = "wave", .lastFrame = lastFrame, .framesPerSecond = 24, .loops = true};
    for (int bone = 0; bone < 12; ++bone) {
        const bool aboutZ = random.chance(0.3F);
        const float reach = random.chance(0.3F) ? 0.2F : 40;
        animation.tracks.push_back({fmt::format("j_{}", bone),
                                    someKeys(random, lastFrame, [&] { return someRotation(random, aboutZ); }),
                                    someKeys(random, lastFrame, [&] { return somePoint(random, reach); })});
    }
    animation.rootRotation = someKeys(random, lastFrame, [&] { return someRotation(random, true); });
    animation.rootTranslation = someKeys(random, lastFrame, [&] { return somePoint(random, 40); });
    animation.notes = {{"step", 0.25F}, {"end", 1}};
    return animation;
}

template <typename Value>
bool sameKeys(const assets::Keys<Value>& a, const assets::Keys<Value>& b, float tolerance) {
    return a.frames == b.frames &&
           std::equal(a.values.begin(), a.values.end(), b.values.begin(), b.values.end(),
                      [&](Value x, Value y) { return gapBetween(x, y) <= tolerance; });
}

// Vertex N lies at x = N, so that it can be found again.
assets::ModelSurface someSurface(base::Random& random, uint16_t boneCount, bool skinned) {
    constexpr uint16_t vertexCount = 30;
    assets::ModelSurface surface{.material = skinned ? "cloth" : "elsewhere"};
    std::vector<assets::ModelVertex> vertices(vertexCount);
    std::vector<uint16_t> indices;
    for (uint16_t vertex = 0; vertex < vertexCount; ++vertex) {
        vertices[vertex].position.x = vertex;
        indices.push_back(static_cast<uint16_t>(random.below(vertexCount)));
        if (!skinned) continue;
        assets::VertexWeights& weights = surface.weights.emplace_back();
        for (uint32_t slot = 0, count = 1 + random.below(4); slot < count; ++slot) {
            weights.bones[slot] = static_cast<uint8_t>(random.below(boneCount));
            if (slot == 0) continue;
            weights.weights[slot] = static_cast<uint16_t>(1 + random.below(20000));
            weights.weights[0] -= weights.weights[slot];
        }
    }
    if (!skinned) surface.rigidRuns = {{0, 12, 0, 4}, {static_cast<uint16_t>(boneCount - 1), 18, 4, 6}};
    surface.vertices = base::Bulk{vertices};
    surface.indices = base::Bulk{indices};
    return surface;
}

assets::Model someModel(base::Random& random, uint16_t boneCount) {
    assets::Model model{.name = "soldier",
                        .bones = {{.name = "tag_origin"}},
                        .bounds = {{-1, -2, -3}, {4, 5, 6}},
                        .radius = 9};
    for (uint32_t bone = 1; bone < boneCount; ++bone) {
        model.bones.push_back({fmt::format("j_{}", bone), static_cast<int>(random.below(bone)),
                               someRotation(random, false), somePoint(random, 9), someRotation(random, false),
                               somePoint(random, 70)});
    }
    model.lods = {{250, {someSurface(random, boneCount, true), someSurface(random, boneCount, false)}},
                  {900, {someSurface(random, boneCount, false)}}};
    return model;
}

base::Bytes filledBytes(size_t size, uint8_t value) {
    return base::Bytes{std::vector<uint8_t>(size, value)};
}

assets::Bundle oneOfEverything() {
    base::Random random{1};
    assets::Pixels cube{.format = assets::PixelFormat::Bgra8, .width = 2, .height = 2, .faceCount = 6};
    for (uint8_t surface = 0; surface < 12; ++surface)
        cube.surfaces.push_back(filledBytes(surface < 6 ? 16 : 4, surface));
    assets::Font font{.name = "fonts/small", .pixelHeight = 20, .material = "cloth"};
    font.glyphs.resize(96);
    font.glyphs[33] = {'A', -1, -12, 9, 10, 13, {0.25F, 0.5F}, {0.375F, 0.75F}};
    assets::Weapon weapon{
        .name = "rifle_mp", .gunModel = "SOLDIER", .worldModel = "far_away", .clipSize = 30};
    weapon.animations.fire = "wave";
    weapon.adsKick.yawMin = -60;
    return {
        .images = {{"weave"}, {"*probe", cube}},
        .materials = {{.name = "cloth", .techniqueSet = "mc_l_sm_r0c0", .colourMap = {"weave", true, false}}},
        .models = {someModel(random, 5)},
        .animations = {someAnimation(random, 20)},
        .weapons = {weapon},
        .fonts = {font},
        .rawFiles = {{"maps/a.gsc", base::Bytes{std::vector<uint8_t>{'a', 0, 'b'}}}, {"empty"}},
        .stringTables = {{"mp/t.csv", {{"a", ""}, {"", "a"}, {"c", "d"}}}}};
}

TEST(ZoneWriter, ListsReferencesForWhatTheBundleLacks) {
    std::string listing;
    for (const auto& [kind, name] : throughZone(oneOfEverything()).listing)
        listing += fmt::format("{},{} ", kind, name);
    EXPECT_EQ(listing,
              "image,weave image,*probe techniqueset,,mc_l_sm_r0c0 material,cloth material,,elsewhere "
              "xmodel,soldier "
              "xanim,wave xmodel,,far_away weapon,rifle_mp font,fonts/small rawfile,maps/a.gsc rawfile,empty "
              "stringtable,mp/t.csv ");
    EXPECT_TRUE(throughZone({}).listing.empty());
}

TEST(ZoneWriter, KeepsImagesWeaponsFontsAndText) {
    const assets::Bundle bundle = throughZone(oneOfEverything()).bundle;
    EXPECT_FALSE(bundle.images.at(0).pixels);
    const assets::Pixels cube = bundle.images.at(1).pixels.value();
    ASSERT_EQ(cube.surfaces.size(), 12U);
    for (size_t surface = 0; surface < 12; ++surface) EXPECT_EQ(cube.surfaces[surface][3], surface);

    const assets::Weapon& weapon = bundle.weapons.at(0);
    EXPECT_EQ(weapon.gunModel + weapon.handModel + weapon.worldModel + weapon.animations.fire,
              "soldierfar_awaywave");
    EXPECT_EQ(weapon.clipSize, 30);
    EXPECT_EQ(weapon.adsKick.yawMin, -60);

    const assets::Glyph& glyph = bundle.fonts.at(0).glyphs.at(33);
    EXPECT_EQ(
        (std::vector<int>{glyph.letter, glyph.left, glyph.top, glyph.advance, glyph.width, glyph.height}),
        (std::vector<int>{'A', -1, -12, 9, 10, 13}));
    EXPECT_TRUE(glyph.uvMin == Vec2(0.25F, 0.5F) && glyph.uvMax == Vec2(0.375F, 0.75F));

    EXPECT_EQ(base::asText(bundle.rawFiles.at(0).content.bytes()), std::string_view("a\0b", 3));
    EXPECT_TRUE(bundle.rawFiles.at(1).content.empty());
    EXPECT_EQ(bundle.stringTables.at(0).rows, oneOfEverything().stringTables[0].rows);
    EXPECT_EQ(bundle.materials.size(), 1U) << "references add nothing";
}

TEST(ZoneWriter, KeepsAnyMaterial) {
    base::Random random{2};
    for (int round = 0; round < 100; ++round) {
        const assets::Material material{
            .name = "m",
            .shading = static_cast<assets::Shading>(random.below(5)),
            .state = {static_cast<assets::BlendFactor>(1 + random.below(10)),
                      static_cast<assets::BlendFactor>(1 + random.below(10)),
                      static_cast<assets::AlphaTest>(random.below(4)),
                      static_cast<assets::Cull>(random.below(3)), random.chance(0.5F), random.chance(0.5F),
                      static_cast<uint8_t>(random.below(4))},
            .sortKey = static_cast<uint8_t>(random.below(64)),
            .surfaceType = static_cast<assets::SurfaceType>(random.below(29)),
            .colourMap = {"c", random.chance(0.5F), random.chance(0.5F)},
            .normalMap = {random.chance(0.5F) ? "n" : ""},
            .specularMap = {"s"},
            .detailMap = {"d"},
            .colourTint = {somePoint(random, 1), 0.5F},
            .environment = {somePoint(random, 4), 2},
            .detailScale = {3, 4}};
        const auto facts = [](const assets::Material& m) {
            return std::tie(m.shading, m.state, m.sortKey, m.surfaceType, m.colourMap.image,
                            m.colourMap.clampU, m.colourMap.clampV, m.normalMap.image, m.specularMap.image,
                            m.detailMap.image, m.colourTint, m.environment, m.detailScale);
        };
        EXPECT_TRUE(facts(throughZone({.materials = {material}}).bundle.materials.at(0)) == facts(material))
            << round;
    }
}

void expectSameSurface(const assets::ModelSurface& copy, const assets::ModelSurface& original) {
    EXPECT_EQ(copy.material, original.material);
    ASSERT_EQ(copy.indices.size(), original.indices.size());
    ASSERT_EQ(copy.weights.size(), original.weights.size());
    for (size_t corner = 0; corner < copy.indices.size(); ++corner) {
        const size_t now = copy.indices[corner];
        const size_t before = original.indices[corner];
        EXPECT_EQ(copy.vertices[now].position.x, static_cast<float>(before));
        if (original.weights.empty()) continue;
        EXPECT_EQ(copy.weights[now].bones, original.weights[before].bones);
        EXPECT_EQ(copy.weights[now].weights, original.weights[before].weights);
    }
    const auto sameRun = [](assets::RigidRun a, assets::RigidRun b) {
        return std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
    };
    EXPECT_TRUE(std::equal(copy.rigidRuns.begin(), copy.rigidRuns.end(), original.rigidRuns.begin(),
                           original.rigidRuns.end(), sameRun));
}

TEST(ZoneWriter, KeepsAnyModel) {
    base::Random random{3};
    for (const uint16_t boneCount : std::array<uint16_t, 4>{1, 2, 33, 128}) {
        const assets::Model model = someModel(random, boneCount);
        const assets::Model copy = throughZone({.models = {model}}).bundle.models.at(0);
        ASSERT_EQ(copy.bones.size(), boneCount);
        for (size_t index = 0; index < boneCount; ++index) {
            const assets::Bone& a = copy.bones[index];
            const assets::Bone& b = model.bones[index];
            EXPECT_TRUE(a.name == b.name && a.parent == b.parent && a.translation == b.translation &&
                        a.bindTranslation == b.bindTranslation);
            EXPECT_LT(gapBetween(a.rotation, b.rotation) + gapBetween(a.bindRotation, b.bindRotation), 1e-4F);
        }
        EXPECT_TRUE(copy.bounds.maxs == model.bounds.maxs && copy.radius == 9 &&
                    copy.lods.at(1).distance == 900);
        expectSameSurface(copy.lods.at(0).surfaces.at(0), model.lods[0].surfaces[0]);
        expectSameSurface(copy.lods.at(0).surfaces.at(1), model.lods[0].surfaces[1]);
        expectSameSurface(copy.lods.at(1).surfaces.at(0), model.lods[1].surfaces[0]);
    }
}

TEST(ZoneWriter, KeepsAnyAnimation) {
    base::Random random{4};
    for (size_t round = 0; round < 35; ++round) {
        const uint16_t lastFrame = std::array<uint16_t, 7>{0, 1, 30, 255, 256, 300, 1100}[round % 7];
        const assets::Animation animation = someAnimation(random, lastFrame);
        const assets::Animation copy = throughZone({.animations = {animation}}).bundle.animations.at(0);
        EXPECT_TRUE(copy.lastFrame == lastFrame && copy.framesPerSecond == 24 && copy.loops);
        EXPECT_TRUE(copy.notes.at(0).name == "step" && copy.notes.at(0).time == 0.25F);
        ASSERT_EQ(copy.tracks.size(), animation.tracks.size());
        for (const assets::BoneTrack& track : copy.tracks) {
            const assets::BoneTrack& before = animation.tracks.at(std::stoul(track.bone.substr(2)));
            EXPECT_TRUE(sameKeys(track.rotation, before.rotation, 1e-4F)) << round;
            EXPECT_TRUE(sameKeys(track.translation, before.translation, 2e-3F)) << round;
        }
        EXPECT_TRUE(sameKeys(copy.rootRotation, animation.rootRotation, 1e-4F)) << round;
        EXPECT_TRUE(sameKeys(copy.rootTranslation, animation.rootTranslation, 2e-3F)) << round;
    }
}

TEST(ZoneWriter, RefusesWhatIsInvalidOrDoesNotFit) {
    const auto errorAfter = [](void (*spoil)(assets::Bundle&)) {
        assets::Bundle bundle = oneOfEverything();
        spoil(bundle);
        return zoneErrorOf([&] { writeZone(bundle); });
    };
    EXPECT_EQ(errorAfter([](auto& b) { b.animations[0].notes.resize(256); }),
              "Animation 'wave': noteCount cannot be 256: a zone keeps it in 8 bits");
    EXPECT_EQ(errorAfter([](auto& b) {
                  b.animations[0].rootRotation = {{5, 5}, {Quat{}, Quat{}}};
              }),
              "animation 'wave': the keys of the root are out of order");
    EXPECT_EQ(errorAfter([](auto& b) { b.models[0].bones[2].parent = 2; }),
              "model 'soldier': a bone does not come after its parent");
    EXPECT_EQ(errorAfter([](auto& b) {
                  b.models[0].lods[1].surfaces[0].indices = base::Bulk{std::vector<uint16_t>{0, 1, 30}};
              }),
              "model 'soldier': a triangle uses a missing vertex");
    EXPECT_EQ(errorAfter([](auto& b) { b.materials[0].shading = assets::Shading::Sky; }),
              "Material 'cloth': the technique set mc_l_sm_r0c0 does not go with its shading");
    EXPECT_EQ(errorAfter([](auto& b) { b.weapons[0].adsSpread = NAN; }),
              "weapon 'rifle_mp': adsSpread is out of range");
    EXPECT_EQ(errorAfter([](auto& b) { b.fonts[0].glyphs.resize(5); }),
              "font 'fonts/small': it has 5 glyphs and needs 96");
}

TEST(ZoneWriter, KeepsWhatBulletsAndPhysicsSeeOfAModel) {
    assets::Bundle bundle = oneOfEverything();
    assets::Model& model = bundle.models[0];
    model.bones[1].hitBox = {{-1, -2, -3}, {4, 5, 6}};
    model.bones[1].hitLocation = 2;
    model.hitSurfaces = {{.bone = 1,
                          .contents = 1,
                          .triangles = base::Bulk{std::vector{assets::HitTriangle{.s = {1, 2, 3, 4}}}}}};
    model.physicsPreset = "crate";
    model.physicsShapes = {{.brush = {{0, 0, 0}, {8, 8, 8}}, .brushSides = {{0, 0, 1, 7}}},
                           {.type = 1, .halfLengths = {1, 2, 3}}};
    const assets::Model copy = throughZone(bundle).bundle.models.at(0);
    EXPECT_TRUE(copy.bones[0].hitBox.empty());
    EXPECT_TRUE(copy.bones[1].hitBox.maxs == Vec3(4, 5, 6) && copy.bones[1].hitLocation == 2);
    EXPECT_TRUE(copy.hitSurfaces.at(0).triangles[0].s == Vec4(1, 2, 3, 4));
    EXPECT_EQ(copy.physicsPreset, "crate");
    EXPECT_TRUE(copy.physicsShapes.at(0).brushSides.at(0) == Vec4(0, 0, 1, 7));
    EXPECT_TRUE(copy.physicsShapes.at(1).brush.empty() && copy.physicsShapes[1].halfLengths.z == 3);
}

// With one byte of its stream changed, `offset` away from the text `marker`.
std::vector<uint8_t> damagedAfter(const assets::Bundle& bundle, std::string_view marker, int offset,
                                  uint8_t value) {
    const zone::InflatedZone inflated = zone::inflateZone(writeZone(bundle));
    inflated.bytes[base::asText(inflated.bytes).find(marker) + offset] = value;
    return zone::deflateZone(inflated.bytes);
}

TEST(ZoneFile, NamesAFaultyAssetAndCanGoOnWithoutIt) {
    // The font's name follows the 44 bytes of sizes, the 16 of contents, two entries of 8 and its own 24.
    const assets::Bundle bundle{.fonts = oneOfEverything().fonts, .rawFiles = {{"after"}}};
    const std::vector<uint8_t> file = damagedAfter(bundle, "fonts/small", -20, 0);
    const std::string message = "a.ff: font 'fonts/small', byte 76: it is 0 pixels high";
    EXPECT_EQ(zoneErrorOf([&] { readZone(file, "a.ff"); }), message);

    std::string heard;
    const Zone zone = readZone(file, "a.ff",
                               {.onAsset = [&](const ZonePlace& place) { heard += place.asset.name + ' '; },
                                .onFault = [&](const ZoneError& fault) { heard += fault.what(); }});
    EXPECT_EQ(heard, ",cloth fonts/small after " + message);
    EXPECT_TRUE(zone.bundle.fonts.empty());
    EXPECT_EQ(zone.bundle.rawFiles.size(), 1U);

    const std::string derailed =
        zoneErrorOf([&] { readZone(damagedAfter(bundle, "fonts/small", -14, 1), "a.ff"); });
    EXPECT_TRUE(derailed.starts_with("a.ff: font 'fonts/small', byte ")) << derailed;
    EXPECT_TRUE(derailed.ends_with("beyond the end (in font.glyphs)")) << derailed;
}

TEST(ZoneFile, TooLargeIsRefusedUnread) {
    const auto errorForDeclared = [](uint32_t size) {
        std::vector<uint8_t> stream(1 << 20);
        std::memcpy(stream.data(), &size, sizeof size);
        return zoneErrorOf([&] { readZone(zone::deflateZone(stream), "bomb.ff"); });
    };
    EXPECT_EQ(errorForDeclared(1U << 30),
              "bomb.ff: too large: it declares 1073741868 bytes, limit 1073741824");
    EXPECT_TRUE(errorForDeclared(200 << 20).starts_with(
        "bomb.ff: too large: it declares 209715244 bytes, and above"));
    EXPECT_EQ(errorForDeclared(1000), "bomb.ff: corrupt: the data is not of the size that it declares");
}

TEST(RawFile, MayBeAZlibStream) {
    // Python's zlib.compress(b"main(){}")
    const base::Bytes stored{
        std::vector<uint8_t>{120, 156, 203, 77, 204, 204, 211, 208, 172, 174, 5, 0, 13, 65, 2, 239}};
    EXPECT_EQ(base::asText(rawFileContent(stored, 8, true).bytes()), "main(){}");
    for (const size_t wrongSize : {size_t{7}, size_t{9}, maxPackedRawFileSize + 1})
        EXPECT_THROW(rawFileContent(stored, wrongSize, true), base::Error);
    EXPECT_EQ(rawFileContent(stored, 15, false).size(), 15U);
    EXPECT_THROW(rawFileContent(stored, 17, false), base::Error);
}

TEST(ZoneFile, CutAnywhereIsCalledTruncated) {
    const std::vector<uint8_t> file = writeZone(oneOfEverything());
    for (size_t size = 0; size < file.size(); size += size < 200 || size + 20 > file.size() ? 1 : 13) {
        const std::string error = zoneErrorOf([&] { readZone(base::ByteSpan{file}.first(size), "cut.ff"); });
        ASSERT_TRUE(error.starts_with("cut.ff: truncated")) << size << ": " << error;
    }
}

TEST(ZoneFile, SaysWhatElseItIs) {
    const auto errorWith = [](size_t position, std::string_view bytes) {
        std::vector<uint8_t> file = writeZone(oneOfEverything());
        std::copy(bytes.begin(), bytes.end(), &file[position]);
        return zoneErrorOf([&] { readZone(file, "x.ff"); });
    };
    EXPECT_EQ(errorWith(0, "PK"), "x.ff: not a fastfile: it does not start with IWffu100");
    EXPECT_EQ(errorWith(4, "0"), "x.ff: a signed zone; only unsigned ones (IWffu100) can be read");
    EXPECT_EQ(errorWith(4, "0100\x14\x01"),
              "x.ff: a zone of Modern Warfare 2 (version 276), not of Call of Duty 4");
    EXPECT_EQ(errorWith(8, "\x06"),
              "x.ff: a zone of another game or platform: version 6, where Call of Duty 4 for PC has 5");
    EXPECT_TRUE(errorWith(900, "rubbish").starts_with("x.ff: corrupt: "));
    EXPECT_EQ(zoneErrorOf([] { readZone(zone::deflateZone(std::vector<uint8_t>(99, 0xFF)), "x.ff"); }),
              "x.ff: too large: it declares 4294967339 bytes, limit 1073741824");
    EXPECT_EQ(zoneErrorOf([] { readZone(zone::deflateZone(std::vector<uint8_t>(99, 0)), "x.ff"); }),
              "x.ff: corrupt: the data is not of the size that it declares");
}

TEST(ZoneFile, DamagedInsideGivesAnErrorOrAssetsButNothingWorse) {
    const zone::InflatedZone whole = zone::inflateZone(writeZone(oneOfEverything()));
    base::Random random{5};
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        std::vector<uint8_t> stream{whole.bytes.begin(), whole.bytes.end()};
        for (int flip = 0; flip < 3; ++flip) {
            stream[random.below(static_cast<uint32_t>(stream.size()))] = static_cast<uint8_t>(random.next());
        }
        const std::string error = zoneErrorOf([&] { readZone(zone::deflateZone(stream), "x.ff"); });
        ASSERT_TRUE(error == "no error" || error.starts_with("x.ff: ")) << error;
        refused += error == "no error" ? 0 : 1;
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace oiw::formats
