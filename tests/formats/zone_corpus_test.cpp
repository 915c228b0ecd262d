// Zones from the game's own linker, against what OpenAssetTools makes of them.
#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "parsed_zone.h"
#include "support/corpus.h"
#include "support/refusal.h"

namespace oiw::formats {
namespace {

std::vector<base::Path> corpusZones(std::initializer_list<const char*> folders) {
    std::vector<base::Path> zones;
    for (const char* folder : folders) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{test::corpusFolder() / folder}) {
            if (entry.path().extension() == ".ff") zones.push_back(entry.path());
        }
    }
    EXPECT_FALSE(zones.empty());
    return zones;
}

base::Path expectedOfZone(const base::Path& zone, const char* suffix) {
    return (test::corpusFolder() / "expected" / zone.lexically_relative(test::corpusFolder())) += suffix;
}

std::string textOfFile(const base::Path& path) {
    return std::string{base::asText(base::readFile(path).bytes())};
}

std::map<std::string, std::string> valuesOfWeaponFile(std::string_view file) {
    const auto parts = base::split(file, '\\');
    std::map<std::string, std::string> values;
    for (size_t index = 1; index + 1 < parts.size(); index += 2)
        values.emplace(parts[index], parts[index + 1]);
    return values;
}

// The expected files give reals with six digits, and keep the comma of a reference.
void expectSameWeaponFile(std::string_view actualFile, std::string_view expectedFile) {
    auto actual = valuesOfWeaponFile(actualFile);
    const auto expected = valuesOfWeaponFile(expectedFile);
    EXPECT_EQ(actual.size(), expected.size());
    for (const auto& [key, text] : expected) {
        if (const auto number = base::parseFloat(text)) {
            EXPECT_NEAR(base::parseFloat(actual[key]).value_or(NAN), *number, 1e-5 * std::abs(*number))
                << key;
        } else {
            EXPECT_EQ(base::words(actual[key]), base::words(text.substr(text.starts_with(',') ? 1 : 0)))
                << key;
        }
    }
}

const assets::Bundle& bouncebuilder() {
    static const Zone zone = readZone(test::corpusFolder() / "maps/mp_bouncebuilder/mp_bouncebuilder.ff");
    return zone.bundle;
}

template <typename Asset>
const Asset* findNamed(const std::vector<Asset>& list, std::string_view name) {
    const auto found =
        std::find_if(list.begin(), list.end(), [&](const Asset& each) { return each.name == name; });
    return found == list.end() ? nullptr : &*found;
}

TEST(ZoneCorpus, EveryZoneLoadsAndListsAsExpected) {
    SKIP_WITHOUT_CORPUS();
    for (const base::Path& path : corpusZones({"maps", "mods", "made-up"})) {
        const Zone zone = readZone(path);
        std::string listing;
        size_t models = 0;
        for (const auto& [kind, name] : zone.listing) {
            listing += fmt::format("{},{}\n", kind, name);
            if (kind == "xmodel" && !name.starts_with(',')) ++models;
        }
        EXPECT_TRUE(listing == base::asText(base::readFile(expectedOfZone(path, ".assets")).bytes())) << path;
        EXPECT_EQ(zone.bundle.models.size(), models) << path;
    }
}

TEST(ZoneCorpus, TheWriterReproducesTheLinkersStreamByteForByte) {
    SKIP_WITHOUT_CORPUS();
    for (const base::Path& path : corpusZones({"maps", "mods", "t4", "t5"})) {
        const zone::InflatedZone inflated =
            zone::inflateZone(base::readFile(path).bytes(), zone::Accept::AnyGame);
        const std::string original{base::asText(inflated.bytes)};
        const auto written = zone::writeStream(zone::readStream(layoutOf(inflated), inflated.bytes));
        EXPECT_TRUE(base::asText(written) == original) << path;
    }
}

TEST(ZoneCorpus, ZonesOfOtherGamesAreNamedAsSuch) {
    SKIP_WITHOUT_CORPUS();
    for (const auto& [folder, game] :
         {std::pair{"t4", "World at War"}, {"t5", "Black Ops"}, {"iw4", "Modern Warfare 2"}}) {
        for (const base::Path& path : corpusZones({folder})) {
            try {
                readZone(path);
                ADD_FAILURE() << path;
            } catch (const base::Error& error) {
                const std::string_view message = error.what();
                EXPECT_TRUE(message.starts_with(fmt::format("{}: a zone of {}", path.string(), game)))
                    << message;
            }
        }
    }
}

// Two zones have no listing. Reading checks that each stream is used up and each block is of its declared
// size.
TEST(LaterCorpus, EveryZoneListsAsExpectedAndConverts) {
    SKIP_WITHOUT_CORPUS();
    size_t listings = 0;
    size_t animations = 0;
    for (const base::Path& path : corpusZones({"t4", "t5", "iw4"})) {
        const Zone zone = readAnyZone(path);
        std::string listing;
        std::map<std::string, size_t> held;
        for (const auto& [kind, name] : zone.listing) {
            listing += fmt::format("{},{}\n", kind, name);
            if (!name.starts_with(',')) ++held[kind];
        }
        EXPECT_EQ(zone.bundle.models.size(), held["xmodel"]) << path;
        EXPECT_EQ(zone.bundle.animations.size(), held["xanim"]) << path;
        EXPECT_EQ(zone.bundle.weapons.size(), held["weapon"]) << path;
        animations += held["xanim"];
        if (!std::filesystem::exists(expectedOfZone(path, ".assets"))) continue;
        EXPECT_TRUE(listing == textOfFile(expectedOfZone(path, ".assets"))) << path;
        ++listings;
    }
    EXPECT_EQ(listings, 7U);
    EXPECT_GT(animations, 400U);
}

TEST(LaterCorpus, ImagesAndWeaponFilesInArchivesAreRead) {
    SKIP_WITHOUT_CORPUS();
    size_t images = 0;
    size_t weapons = 0;
    for (const char* game : {"t4", "t5", "iw4"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{test::corpusFolder() / game}) {
            if (entry.path().parent_path().filename() == "weapons") {
                EXPECT_GT(readWeaponFile(textOfFile(entry.path()), "", entry.path().string()).adsZoomFov, 0);
            }
            if (entry.path().extension() != ".iwd") continue;
            const Iwd archive{entry.path()};
            for (const std::string& name : archive.names()) {
                const base::Bytes file = archive.read(name).value_or(base::Bytes{});
                if (name.ends_with(".iwi") && readIwi(file, name).mipCount() > 0) ++images;
                if (name.starts_with("weapons/") &&
                    !readWeaponFile(base::asText(file.bytes()), "", name).gunModel.empty())
                    ++weapons;
            }
        }
    }
    EXPECT_EQ(images, 335U);
    EXPECT_GT(weapons, 100U);
}

TEST(LaterCorpus, AWeaponMatchesTheFileThatItWasBuiltFrom) {
    SKIP_WITHOUT_CORPUS();
    const base::Path folder = test::corpusFolder() / "t4/commod";
    const assets::Weapon weapon = readAnyZone(folder / "mod.ff").bundle.weapons.at(0);
    const base::Bytes source =
        Iwd{folder / "z_v2_comMod.iwd"}.read("weapons/mp/" + weapon.name).value_or(base::Bytes{});
    auto actual = valuesOfWeaponFile(writeWeaponFile(weapon));
    size_t equal = 0;
    for (const auto& [key, text] : valuesOfWeaponFile(base::asText(source.bytes()))) {
        // The zone has zero for some of the bounces, though not for their neighbours.
        if (!actual.contains(key) || key.starts_with("perpendicular")) continue;
        if (const auto number = base::parseFloat(text)) {
            EXPECT_NEAR(base::parseFloat(actual[key]).value_or(NAN), *number, 1e-4) << key;
        } else {
            EXPECT_EQ(base::words(base::toLower(actual[key])), base::words(base::toLower(text))) << key;
        }
        ++equal;
    }
    EXPECT_GT(equal, 200U);
}

TEST(LaterCorpus, BlackOpsScriptsAreInflated) {
    SKIP_WITHOUT_CORPUS();
    size_t scripts = 0;
    for (const assets::RawFile& file :
         readAnyZone(test::corpusFolder() / "t5/gunfight/mod.ff").bundle.rawFiles) {
        if (!file.name.ends_with(".gsc")) continue;
        const std::string_view text = base::asText(file.content.bytes());
        EXPECT_TRUE(text.find("()") != std::string_view::npos && text.find('\0') == std::string_view::npos)
            << file.name;
        ++scripts;
    }
    EXPECT_GT(scripts, 0U);
}

int64_t loudnessOf(const assets::Samples& samples) {
    int64_t sum = 0;
    for (const int16_t value : samples.values) sum += std::abs(value);
    return sum;
}

TEST(LaterCorpus, SoundsDecode) {
    SKIP_WITHOUT_CORPUS();
    // As libsndfile decodes the ADPCM: the number of values, and the sum of their magnitudes.
    std::map<std::string, std::pair<size_t, int64_t>> adpcm{
        {"sfx/weapon/rifle/svt40/fire/wpn_svt40_mn_act.wav", {10752, 35198136}},
        {"sfx/weapon/bowie/bowie_toss.wav", {128000, 172916461}}};
    // The number of values by the sounds' own headers.
    std::map<std::string, size_t> wma{{"sfx/weapon/uber/uber_m_left.wav", 94208},
                                      {"storm/storm_bolt.wav", 14336}};
    for (const char* path :
         {"t4/snn_reloaded/mod.ff", "t4/commod/mod.ff", "t5/snife/mod.ff", "iw4/auzziemod/mod.ff"}) {
        for (const assets::LoadedSound& sound :
             readAnyZone(test::corpusFolder() / path).bundle.loadedSounds) {
            const auto length = wma.extract(sound.name);
            if (sound.encoding == wavWma && !canDecodeWma()) {
                EXPECT_REFUSED(decodeWma(sound), "needs FFmpeg's libavcodec");
                continue;
            }
            const assets::Samples samples =
                sound.encoding == wavWma ? decodeWma(sound) : decodeSamples(sound);
            EXPECT_GT(samples.frameCount(), 0U) << sound.name;
            if (length) {
                EXPECT_EQ(samples.values.size(), length.mapped()) << sound.name;
            }
            if (const auto expected = adpcm.extract(sound.name)) {
                EXPECT_EQ(std::pair(samples.values.size(), loudnessOf(samples)), expected.mapped())
                    << sound.name;
            }
        }
    }
    EXPECT_TRUE(adpcm.empty() && wma.empty());
}

TEST(ZoneCorpus, WeaponsMatchTheirWeaponFilesInEveryField) {
    SKIP_WITHOUT_CORPUS();
    size_t weapons = 0;
    for (const base::Path& path : corpusZones({"mods"})) {
        const Zone zone = readZone(path);
        for (const assets::Weapon& weapon : zone.bundle.weapons) {
            SCOPED_TRACE(weapon.name);
            const std::string expected = textOfFile(expectedOfZone(path, ".weapons") / weapon.name);
            expectSameWeaponFile(writeWeaponFile(weapon), expected);
            expectSameWeaponFile(writeWeaponFile(readWeaponFile(expected, weapon.name, "expected")),
                                 expected);
            ++weapons;
        }
    }
    EXPECT_EQ(weapons, 32U);
}

// Bulk data, and hundreds of thousands of fields, make this too slow for the sanitizers.
TEST(SlowZoneCorpus, ARepackedZoneEqualsItsOriginalFieldByField) {
    SKIP_WITHOUT_CORPUS();
    for (const base::Path& path : corpusZones({"maps", "mods", "made-up", "iw4"})) {
        const test::ParsedZone original{base::readFile(path).bytes()};
        const test::ParsedZone copy{repackZone(path)};
        ASSERT_EQ(original.assetCount(), copy.assetCount()) << path;
        for (size_t asset = 0; asset < original.assetCount(); ++asset)
            EXPECT_EQ(original.differingFields(asset, copy, asset), std::set<std::string>{}) << path;
    }
}

TEST(SlowZoneCorpus, WrittenFromTheEnginesAssetsAZoneHasTheLinkersFields) {
    SKIP_WITHOUT_CORPUS();
    const std::set<std::string> kinds{"weapon",   "sound", "soundcurve", "loadedsound", "fx",
                                      "impactfx", "menu",  "menulist",   "localize",    "physpreset",
                                      "lightdef", "font",  "rawfile",    "stringtable"};
    std::set<std::string> differing;
    std::set<std::string> seen;
    for (const base::Path& path : corpusZones({"maps", "mods", "made-up"})) {
        const assets::Bundle bundle = readZone(path).bundle;
        const test::ParsedZone original{base::readFile(path).bytes()};
        const test::ParsedZone copy{writeZone(bundle)};
        for (const std::string& kind : kinds) {
            const std::vector<size_t> from = original.assetsOfKind(kind);
            const std::vector<size_t> to = copy.assetsOfKind(kind);
            ASSERT_EQ(from.size(), to.size()) << path << kind;
            for (size_t index = 0; index < from.size(); ++index) {
                differing.merge(original.differingFields(from[index], copy, to[index]));
                seen.insert(kind);
            }
        }
    }
    EXPECT_EQ(seen, kinds);
    // Not kept: the original's own bookkeeping, and the speaker map that stands for the usual one.
    EXPECT_EQ(differing,
              (std::set<std::string>{"Effect.totalSize", "Item.dataType", "Menu.cursorItem",
                                     "SoundFile.exists", "SoundVariant.speakers", "Weapon.adsTransRates"}));
}

TEST(ZoneCorpus, BonesAddUpToTheirBindPoseAndAModCanBeWrittenAgain) {
    SKIP_WITHOUT_CORPUS();
    const assets::Bundle original = readZone(test::corpusFolder() / "mods/ebc_promod/mod.ff").bundle;
    const assets::Bundle copy = readZone(writeZone(original), "copy.ff").bundle;
    ASSERT_FALSE(original.animations.empty());
    ASSERT_EQ(copy.animations.size(), original.animations.size());
    EXPECT_EQ(copy.models.size(), original.models.size());

    // A bone's distance from its parent is stored twice, in different forms. Viewhands lack one of them.
    size_t bones = 0;
    for (const assets::Model& model : original.models) {
        for (const assets::Bone& bone : model.bones) {
            if (bone.parent < 0 || bone.translation == Vec3{0}) continue;
            const Vec3 step = bone.bindTranslation - model.bones[bone.parent].bindTranslation;
            EXPECT_NEAR(glm::length(step), glm::length(bone.translation), 0.01)
                << model.name << ' ' << bone.name;
            ++bones;
        }
    }
    EXPECT_GT(bones, 0U);
}

TEST(ZoneCorpus, AMapsSurfacesLieInTheirBoundsAndHaveTheirLight) {
    SKIP_WITHOUT_CORPUS();
    const assets::GfxWorld& world = bouncebuilder().gfxWorlds.at(0);
    ASSERT_FALSE(world.surfaces.empty());
    size_t strays = 0;
    for (const assets::WorldSurface& surface : world.surfaces) {
        for (size_t corner = 0; corner < size_t{3} * surface.triangleCount; ++corner) {
            const Vec3 point =
                world.vertices[surface.firstVertex + world.indices[surface.firstIndex + corner]].position;
            if (!surface.bounds.overlaps({point, point})) ++strays;
        }
    }
    EXPECT_EQ(strays, 0U);

    // The compiler stored the sun a second time, as a primary light.
    const assets::PrimaryLight& sun = world.primaryLights.at(world.lightGrid.sunPrimaryLight);
    EXPECT_EQ(sun.type, assets::LightType::Sun);
    EXPECT_LT(glm::distance(sun.direction, world.sun.direction), 1e-3F);
    EXPECT_LT(glm::distance(sun.colour, world.sun.colour), 1e-3F);

    const auto& images = bouncebuilder().images;
    const assets::Pixels primary = findNamed(images, world.lightmaps.at(0).primary)->pixels.value();
    const assets::Pixels secondary = findNamed(images, world.lightmaps.at(0).secondary)->pixels.value();
    EXPECT_EQ(primary.format, assets::PixelFormat::Luminance8);
    EXPECT_EQ(secondary.format, assets::PixelFormat::Bgra8);
    EXPECT_EQ(secondary.width * 2, primary.width);
    const assets::Pixels probe = findNamed(images, world.reflectionProbes.at(0).image)->pixels.value();
    EXPECT_EQ(probe.surfaces.size(), 6U * 7U);
}

TEST(ZoneCorpus, EachBrushOfAMapBelongsToOneModel) {
    SKIP_WITHOUT_CORPUS();
    const assets::ClipMap& map = bouncebuilder().clipMaps.at(0);
    std::vector<int> owners(map.brushes.size());
    for (const assets::ClipModel& model : map.models) {
        for (const uint32_t brush : model.brushes) {
            ++owners[brush];
            EXPECT_TRUE(model.bounds.overlaps(map.brushes[brush].bounds));
        }
    }
    EXPECT_EQ(owners, std::vector<int>(map.brushes.size(), 1));
    EXPECT_EQ(map.models.size(), bouncebuilder().gfxWorlds.at(0).brushModels.size());
    EXPECT_TRUE(bouncebuilder().mapEntities.at(0).entities.at(0).is("worldspawn"));
}

TEST(ZoneCorpus, CollisionTrianglesFaceTheSameWayAsDrawnOnes) {
    SKIP_WITHOUT_CORPUS();
    using Corners = std::array<Vec3, 3>;
    const auto normal = [](const Corners& c) {
        return normalizeOrZero(glm::cross(c[2] - c[0], c[1] - c[0]));
    };
    const auto place = [](const Corners& c) {
        const Vec3 sum = glm::round(c[0] + c[1] + c[2]);
        return std::array{sum.x, sum.y, sum.z};
    };
    std::map<std::array<float, 3>, Vec3> drawn;
    const assets::GfxWorld& world = bouncebuilder().gfxWorlds.at(0);
    for (const assets::WorldSurface& surface : world.surfaces) {
        for (size_t triangle = 0; triangle < surface.triangleCount; ++triangle) {
            Corners corners{};
            for (size_t corner = 0; corner < 3; ++corner) {
                const size_t index = world.indices[surface.firstIndex + 3 * triangle + corner];
                corners[corner] = world.vertices[surface.firstVertex + index].position;
            }
            drawn.emplace(place(corners), normal(corners));
        }
    }
    size_t alike = 0;
    size_t opposite = 0;
    const assets::ClipMap& map = bouncebuilder().clipMaps.at(0);
    for (const assets::ClipModel& model : map.models) {
        for (const auto& [vertices, material] : model.triangles) {
            const Corners corners{map.vertices[vertices[0]], map.vertices[vertices[1]],
                                  map.vertices[vertices[2]]};
            const auto found = drawn.find(place(corners));
            if (found != drawn.end()) ++(glm::dot(found->second, normal(corners)) > 0 ? alike : opposite);
        }
    }
    // Triangles are matched by their centres, which two that lie back to back have in common.
    EXPECT_GT(alike, 100 * opposite);
}

}  // namespace
}  // namespace oiw::formats
