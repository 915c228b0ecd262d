// Made-up zones of World at War, Black Ops and Modern Warfare 2. zone_corpus_test.cpp has the real ones.
#include <map>
#include <set>

#include "assets/weapon_fields.h"
#include "base/byte_reader.h"
#include "base/random.h"
#include "filled_zone.h"
#include "formats/zlib_stream.h"
#include "formats/zone/any_zone.h"
#include "formats/zone/draft.h"
#include "formats/zone/games.h"
#include "formats/zone/iw4/layout.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::formats {
namespace {

using zone::Game;

struct LaterLayout {
    const char* name;
    Game game;
    const zone::Layout* layout;
    size_t kindCount;  // that have data
};

std::vector<LaterLayout> laterLayouts() {
    return {{"t4", Game::WorldAtWar, &layoutOf(Game::WorldAtWar), 28},
            {"t5", Game::BlackOps, &layoutOf(Game::BlackOps), 32},
            {"iw4", Game::ModernWarfare2, &zone::iw4::layout(), 36},
            {"iw4_wide", Game::ModernWarfare2, &zone::iw4::wideLayout(), 36}};
}

std::vector<uint8_t> fileOfDraft(zone::ZoneDraft& draft, Game game) {
    return zone::deflateZone(writeStream(draft.finish()), {game});
}

// Random figures make few sensible assets.
size_t kindsInFilledZone(base::ByteSpan file) {
    std::set<std::string> kinds;
    for (const ListedAsset& asset :
         readAnyZone(file, "filled.ff", {.onFault = [](const ZoneError&) {}}).listing)
        kinds.insert(asset.kind);
    return kinds.size();
}

TEST(LaterZones, EveryKindIsWrittenAndReadBack) {
    for (const LaterLayout& each : laterLayouts()) {
        for (uint64_t seed = 0; seed < 3; ++seed) {
            const std::vector<uint8_t> stream = test::filledStream(*each.layout, seed);
            EXPECT_EQ(kindsInFilledZone(zone::deflateZone(stream, {each.game})), each.kindCount) << each.name;
            std::vector<uint8_t> linked = stream;
            EXPECT_TRUE(writeStream(readStream(*each.layout, linked)) == stream) << each.name;
        }
    }
}

// They are filledStream's, with a seed of 0.
TEST(LaterZones, TheFuzzersSeedsHoldEveryKind) {
    for (const LaterLayout& each : laterLayouts()) {
        const base::Path path = base::Path{OPENIW3_FORMATS_SAMPLES} / fmt::format("filled_{}.ff", each.name);
        EXPECT_EQ(kindsInFilledZone(base::readFile(path).bytes()), each.kindCount) << each.name;
    }
}

TEST(LaterZones, DamagedInsideGiveAnErrorOrAssetsButNothingWorse) {
    base::Random random{15};
    for (const LaterLayout& each : laterLayouts()) {
        const std::vector<uint8_t> whole = test::filledStream(*each.layout, 0);
        int refused = 0;
        for (int round = 0; round < 10; ++round) {
            std::vector<uint8_t> stream = whole;
            for (int flip = 0; flip < 20; ++flip)
                stream[random.below(static_cast<uint32_t>(stream.size()))] ^= 0x81;
            if (test::refuses([&] { kindsInFilledZone(zone::deflateZone(stream, {each.game})); },
                              "filled.ff: "))
                ++refused;
        }
        EXPECT_GT(refused, 0) << each.name;
    }
}

// From iw4L. The description gives only the sizes with narrow pointers.
TEST(LaterZones, WideStructsHaveTheSizesOfTheirOneSource) {
    const std::map<std::string_view, uint32_t> sizes{{"Animation", 136},
                                                     {"Brush", 48},
                                                     {"BrushNode", 24},
                                                     {"Cell", 56},
                                                     {"CellNode", 56},
                                                     {"Choices", 648},
                                                     {"ClipMap", 512},
                                                     {"ClipStaticModel", 80},
                                                     {"CollisionSurface", 48},
                                                     {"CommonWorld", 24},
                                                     {"Context", 48},
                                                     {"DynamicEntity", 112},
                                                     {"DynamicState", 16},
                                                     {"Effect", 40},
                                                     {"Element", 288},
                                                     {"Font", 40},
                                                     {"GlassState", 144},
                                                     {"GlassWorld", 176},
                                                     {"Image", 40},
                                                     {"ImpactRow", 280},
                                                     {"Item", 488},
                                                     {"Leaderboard", 32},
                                                     {"LeaderboardColumn", 48},
                                                     {"LightDefinition", 32},
                                                     {"LightHull", 88},
                                                     {"ListBox", 336},
                                                     {"LoadedSound", 64},
                                                     {"MapEntities", 88},
                                                     {"Material", 120},
                                                     {"Menu", 488},
                                                     {"Mesh", 48},
                                                     {"Model", 408},
                                                     {"ModelLod", 56},
                                                     {"ModelSurface", 88},
                                                     {"PaneKind", 48},
                                                     {"PaneMotion", 48},
                                                     {"Partition", 16},
                                                     {"Pass", 40},
                                                     {"PhysicsBrush", 88},
                                                     {"PhysicsPreset", 56},
                                                     {"PhysicsShape", 72},
                                                     {"PhysicsShapes", 88},
                                                     {"PixelShader", 32},
                                                     {"Portal", 80},
                                                     {"PrimaryLight", 72},
                                                     {"RawFile", 24},
                                                     {"RootRotation", 8},
                                                     {"RootTranslation", 8},
                                                     {"RootTranslationKeys", 32},
                                                     {"SchemaVersion", 88},
                                                     {"Sky", 32},
                                                     {"SoundCurve", 144},
                                                     {"SoundVariant", 136},
                                                     {"SpeakerMap", 80},
                                                     {"Statement", 48},
                                                     {"StaticModel", 88},
                                                     {"TechniqueSet", 408},
                                                     {"Token", 24},
                                                     {"Trail", 48},
                                                     {"TriangleTree", 56},
                                                     {"Vehicle", 1008},
                                                     {"VertexDeclaration", 176},
                                                     {"Water", 96},
                                                     {"Weapon", 160},
                                                     {"WeaponDefinition", 2192},
                                                     {"World", 944},
                                                     {"WorldSurface", 32}};
    const zone::Layout& layout = zone::iw4::wideLayout();
    for (const auto& [name, size] : sizes) EXPECT_EQ(layout.type(name).size, size) << name;
    EXPECT_EQ(layout.type("World").field("dynamicWords").offset, 840U);
    EXPECT_EQ(layout.type("Vehicle").field("surfaceSounds").offset, 744U);
    EXPECT_EQ(layout.type("WeaponDefinition").field("aimDownSight").offset, 2151U);
    EXPECT_EQ(layout.type("LoadedSound").field("size").offset, 32U);
}

TEST(LaterZones, AWeaponsFieldsAreOfTheKindThatTheirKeysHave) {
    assets::Weapon weapon;
    for (const LaterLayout& each : laterLayouts()) {
        size_t found = 0;
        for (const auto& [key, member] : assets::fieldsOf(weapon, assets::WeaponKeySet::Cod4)) {
            for (const zone::Type& part : each.layout->types) {
                if (!part.name.starts_with("Weapon") || !part.fieldsByName.contains(key)) continue;
                EXPECT_EQ(part.field(key).type->kind == zone::Type::Kind::Float,
                          std::holds_alternative<float*>(member))
                    << each.name << ' ' << key;
                ++found;
            }
        }
        // All of CoD4's keys but the lists: 19 locations, 58 bounces, the notes and the bounce sound.
        const size_t plainKeys = assets::fieldsOf(weapon, assets::WeaponKeySet::Cod4).size() - 79;
        // Black Ops has no knife models and no `enhanced`.
        EXPECT_EQ(found, plainKeys - (each.game == Game::BlackOps ? 3 : 0)) << each.name;
    }
}

TEST(LaterZones, AWeaponIsGatheredFromItsPartsAtEitherWidth) {
    for (const zone::Layout* layout : {&zone::iw4::layout(), &zone::iw4::wideLayout()}) {
        zone::ZoneDraft draft{*layout};
        const zone::Draft stored = draft.addAsset("Weapon", "long_mp");
        stored.set("clipSize", 5);
        stored.allocate("hideTags", 32)[0].setText("tag_scope");
        stored.allocate("animations").setText("fireAnim", "long_fire");
        const zone::Draft definition = stored.allocate("definition");
        definition.set("weaponClass", 2);
        definition.set("boltAction", 1);
        definition.child("falloff").set("minDamage", 70);
        definition.allocate("gunModels").setText("gunModel", "long_view");
        definition.allocate("fireSound").setText("name", "long_shot");

        const assets::Weapon weapon =
            readAnyZone(fileOfDraft(draft, Game::ModernWarfare2), "a.ff").bundle.weapons.at(0);
        EXPECT_EQ(wordOf(weapon.weaponClass), "mg");
        EXPECT_EQ(weapon.clipSize, 5);
        EXPECT_EQ(weapon.minDamage, 70);
        EXPECT_TRUE(weapon.boltAction);
        EXPECT_EQ(weapon.hiddenTags, std::vector<std::string>{"tag_scope"});
        EXPECT_EQ(weapon.animations.fire, "long_fire");
        EXPECT_EQ(weapon.gunModel, "long_view");
        EXPECT_EQ(weapon.sounds.fire.others, "long_shot");
    }
}

TEST(LaterZones, ACellsTreeIsCountedByTheArrayBesideIt) {
    const auto streamWith = [](const std::vector<int32_t>& sizes) {
        zone::ZoneDraft draft{zone::iw4::layout()};
        const zone::Draft world = draft.addAsset("World", "w");
        world.set("cellCount", 2);
        world.setArray("treeSizes", sizes);
        const zone::Draft trees = world.allocate("trees", 2);
        for (size_t cell = 0; cell < 2; ++cell) trees[cell].allocate("nodes", 3);
        return writeStream(draft.finish());
    };
    std::vector<uint8_t> stream = streamWith({1, 3});
    EXPECT_EQ(stream.size() - streamWith({1, 1}).size(), 2U * 44);
    EXPECT_EQ(readStream(zone::iw4::layout(), stream).assets.size(), 1U);
    EXPECT_REFUSED(streamWith({}), "its treeSizes are missing");
}

std::vector<uint8_t> packedFilesZone(base::ByteSpan content, size_t copies) {
    const std::vector<uint8_t> packed = deflateStream(content, Effort::Quick);
    zone::ZoneDraft draft{zone::iw4::layout()};
    for (size_t copy = 0; copy < copies; ++copy) {
        const zone::Draft file = draft.addAsset("RawFile", "a.gsc");
        file.set("packedSize", packed.size());
        file.set("size", content.size());
        file.setArray("packed", packed);
    }
    return fileOfDraft(draft, Game::ModernWarfare2);
}

TEST(LaterZones, RawFilesAreInflatedInProportionToTheirZone) {
    const Zone small = readAnyZone(packedFilesZone(base::asBytes("main() {}"), 1), "a.ff");
    EXPECT_EQ(base::asText(small.bundle.rawFiles.at(0).content.bytes()), "main() {}");
    EXPECT_REFUSED(readAnyZone(packedFilesZone(std::vector<uint8_t>(1 << 20), 30), "a.ff"),
                   "too many times over");
}

TEST(LaterZones, ASignedFileIsReadWithoutItsHashesAndRepackedUnsigned) {
    constexpr size_t headerSize = 21;
    constexpr size_t chunkSize = 0x2000;
    constexpr size_t groupSize = 256 * chunkSize;
    base::Random random{2};
    std::vector<uint8_t> noise(groupSize + 3 * chunkSize);
    for (uint8_t& byte : noise) byte = static_cast<uint8_t>(random.next());
    std::vector<uint8_t> plain = packedFilesZone(noise, 1);
    plain[15] = 7;  // in the time stamp

    std::string file{base::asText(plain).substr(0, headerSize)};
    file.replace(0, 8, "IWff0100");
    file += "IWffs100" + std::string(chunkSize - 8, 's');
    for (size_t start = headerSize; start < plain.size(); start += groupSize)
        file.append(chunkSize, 'h').append(base::asText(plain).substr(start, groupSize));
    file.append(chunkSize - (file.size() - headerSize) % chunkSize, '\0');

    const test::ScratchFolder folder;
    base::writeFile(folder / "a.ff", base::asBytes(file));
    EXPECT_TRUE(repackZone(folder / "a.ff") == plain);
    for (const size_t size : {size_t{15}, size_t{25}, chunkSize, 3 * chunkSize})
        EXPECT_REFUSED(readAnyZone(base::asBytes(file).first(size), "a.ff"), "a.ff: truncated");
    file[headerSize] = 'X';
    EXPECT_REFUSED(readAnyZone(base::asBytes(file), "a.ff"), "its signature does not start with IWffs100");
}

TEST(ZoneLayout, BorrowsWhatItNamesButDoesNotDefine) {
    constexpr std::string_view lent = R"(
        struct Pair 8 { a b: Cell }
        struct Cell 1 { c: u8 }
        struct Broken 3 { c: u8 }
        asset 1 note Note 8 { name: string; pair: *Pair }
    )";
    const auto parse = [&](const std::string& text) {
        return zone::parseLayout("pointers 4 blockbits 4; block t temporary; block m default\n" + text, lent);
    };
    const zone::Layout layout = parse("struct Cell 4 { c: u32 }; asset 7 memo Note");
    EXPECT_EQ(layout.assetsByNumber.at(7)->field("pair").type->field("b").offset, 4U);
    EXPECT_FALSE(layout.typesByName.contains("Broken"));
    EXPECT_THROW(parse("asset 7 memo Note"), std::logic_error);
    EXPECT_THROW(parse("struct Cell 4 { note: *Note }"), std::logic_error);
}

}  // namespace
}  // namespace oiw::formats
