// A made-up install: loaded, examined and unpacked.
#include <set>

#include <nlohmann/json.hpp>
#include <stb_image.h>

#include "base/random.h"
#include "base/text.h"
#include "doctor/doctor.h"
#include "extract/extract.h"
#include "extract/output_folder.h"
#include "formats/iwd.h"
#include "formats/sound/sound.h"
#include "formats/zone/container.h"
#include "install/content.h"
#include "install/file_system.h"
#include "support/made_up_install.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"
#include "text_files.h"

namespace oiw::install {
namespace {

namespace fs = std::filesystem;

std::set<std::string> filesBelow(const base::Path& folder) {
    std::set<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator{folder}) {
        if (!entry.is_directory()) names.insert(entry.path().lexically_relative(folder).string());
    }
    return names;
}

template <typename Asset>
const Asset& assetIn(const Content& content, std::string_view name) {
    const auto* asset = content.library().find<Asset>(name);
    if (asset == nullptr) base::fail("there is no '{}'", name);
    return *asset;
}

std::string_view winnerIn(const Content& content) {
    return base::asText(assetIn<assets::RawFile>(content, "WHO").content.bytes());
}

int iconGreyIn(const Content& content) {
    return content.library().pixels("Icon").value().surfaces.at(0)[0];
}

assets::Samples streamedIn(const Content& content, const assets::SoundVariant& variant) {
    const FoundFile file = content.files().read(VirtualPath::parse("sound/" + variant.file).value()).value();
    return formats::readSoundFile(file.bytes, file.sourceName);
}

void expectBootZones(const Content& content, std::string_view quit) {
    const auto& rifle = assetIn<assets::Weapon>(content, "AK47_mp");
    EXPECT_EQ(assetIn<assets::Material>(content, rifle.killIcon).colourMap.image, "icon");
    EXPECT_EQ(assetIn<assets::Animation>(content, rifle.animations.fire).lastFrame, 10);
    const auto& font = assetIn<assets::Font>(content, "fonts/smallfont");
    EXPECT_EQ(assetIn<assets::Material>(content, font.material).name, "fonts/gamefonts_pc");
    EXPECT_EQ(assetIn<assets::LocalizedString>(content, "menu_quit").text, quit);
    EXPECT_EQ(assetIn<assets::StringTable>(content, "mp/mapstable.csv").rows.at(1).at(1), "urban");
    const assets::MenuItem& item = assetIn<assets::Menu>(content, "class").items.at(0);
    EXPECT_EQ(item.edit.value().maxCharacters, 9);
    EXPECT_EQ(std::get<std::string>(item.visible.at(1)), "ui_shown");
    EXPECT_EQ(content.library().findOrDefault<assets::Model>("absent")->name, "void");

    EXPECT_EQ(base::asText(content.library().pixels("logo").value().surfaces.at(0).bytes()), "eecb");
    const auto& shot = assetIn<assets::SoundAlias>(content, rifle.sounds.fire.others).variants;
    EXPECT_EQ(formats::decodeSamples(assetIn<assets::LoadedSound>(content, shot.at(0).file)).values[0], 7);
    EXPECT_EQ(streamedIn(content, shot.at(1)).values[1], -1);
    EXPECT_EQ(streamedIn(content, assetIn<assets::SoundAlias>(content, "music").variants.at(0)).frameCount(),
              4 * 1152U);
}

void expectToLoad(const base::Path& root, std::string_view quit = "Quit") {
    base::Jobs jobs;
    Content content{{.basePack = root / "no pack", .install = root}, jobs};
    ASSERT_TRUE(content.usesInstall());
    expectBootZones(content, quit);
    const auto impactEffect = [&] {
        return assetIn<assets::ImpactTable>(content, "").rows.at(0).onSurface[0];
    };
    EXPECT_EQ(winnerIn(content), "ui_mp");
    EXPECT_EQ(impactEffect(), "impacts/common");
    EXPECT_EQ(iconGreyIn(content), 13);

    content.changeMap("mp_first", jobs);
    EXPECT_EQ(winnerIn(content), "mp_first_load");
    EXPECT_EQ(impactEffect(), "impacts/mp_first");
    EXPECT_EQ(content.library().find<assets::Menu>("main"), nullptr);
    EXPECT_EQ(content.clipMap().clutter.at(0).model, "body_of_mp_first");

    content.changeMap("MP_Second", jobs);
    EXPECT_EQ(winnerIn(content), "mp_second");
    EXPECT_EQ(iconGreyIn(content), 2);
    EXPECT_EQ(content.library().find<assets::Model>("body_of_mp_first"), nullptr);

    content.changeMap(std::nullopt, jobs);
    EXPECT_EQ(impactEffect(), "impacts/common");
    EXPECT_EQ(iconGreyIn(content), 13);

    const Content modded{{.map = "mp_second", .mod = "Arcade", .basePack = root / "no pack", .install = root},
                         jobs};
    EXPECT_EQ(winnerIn(modded), "mod");
    EXPECT_EQ(assetIn<assets::Weapon>(modded, "ak47_mp").clipSize, 99);
    EXPECT_EQ(assetIn<assets::Weapon>(content, "ak47_mp").clipSize, 30);

    EXPECT_EQ(doctor::examine({root}, jobs).failures.size(), 0U);
}

class MadeUp : public testing::Test {
public:
    test::ScratchFolder folder;
    base::Path root = folder / "CoD4";
    base::Jobs jobs;

    // Changes the byte that lies `offset` away from `marker` in a zone's stream.
    void damage(const std::string& zone, std::string_view marker, int offset, uint8_t value) const {
        const base::Path path = root / "zone/english" / zone;
        const formats::zone::InflatedZone inflated = formats::zone::inflateZone(base::readFile(path).bytes());
        inflated.bytes[base::asText(inflated.bytes).find(marker) + offset] = value;
        base::writeFile(path, formats::zone::deflateZone(inflated.bytes));
    }
};

TEST_F(MadeUp, InstallLoadsInEnglish) {
    test::writeMadeUpInstall(root);
    expectToLoad(root);
}

TEST_F(MadeUp, InstallLoadsInGermanOnlyEvenWithoutItsLocalizationFile) {
    test::writeMadeUpInstall(root, {.language = "german"});
    expectToLoad(root, "Schlie\xDF"
                       "en");
    fs::remove(root / "localization.txt");
    expectToLoad(root, "Schlie\xDF"
                       "en");
}

TEST_F(MadeUp, InstallLoadsInUpperCase) {
    test::writeMadeUpInstall(root, {.isUpperCase = true});
    ASSERT_TRUE(fs::exists(root / "ZONE/ENGLISH/COMMON_MP.FF"));
    expectToLoad(root);
}

TEST_F(MadeUp, InstallLoadsUnderAPathWithSpacesAndOtherLetters) {
    root = folder / "Spiele für Jörg/Игры 游戏 (x86)/Call of Duty 4";
    test::writeMadeUpInstall(root);
    expectToLoad(root);
}

// Permissions do not bind root, so the times of writing are watched too.
TEST_F(MadeUp, InstallLoadsReadOnly) {
    test::writeMadeUpInstall(root);
    const auto setWritable = [&](fs::perm_options how) {
        std::map<base::Path, fs::file_time_type> times;
        for (const auto& entry : fs::recursive_directory_iterator{folder.path()}) {
            fs::permissions(entry, fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                            how);
            times[entry] = entry.last_write_time();
        }
        return times;
    };
    const auto before = setWritable(fs::perm_options::remove);
    expectToLoad(root);
    EXPECT_TRUE(setWritable(fs::perm_options::add) == before);
}

TEST_F(MadeUp, AFaultyAssetIsLeftOutButADamagedBootZoneBringsBackTheBasePack) {
    test::writeMadeUpInstall(root);
    base::writeFile(folder / "pack/zone/english/common_mp.ff",
                    formats::writeZone({.rawFiles = {test::rawFileOf("who", "pack")}}));
    std::string cause;
    const ContentRequest request{
        .basePack = folder / "pack",
        .install = root,
        .onInstallFailure = [&](const base::Path& /*install*/, std::string_view why) { cause = why; }};
    damage("localized_code_post_gfx_mp.ff", "fonts/smallFont", -20, 0);
    EXPECT_EQ(Content(request, jobs).library().find<assets::Font>("fonts/smallFont"), nullptr);
    EXPECT_EQ(cause, "");

    fs::resize_file(root / "zone/english/common_mp.ff", 100);
    const Content content{request, jobs};
    EXPECT_FALSE(content.usesInstall());
    EXPECT_EQ(winnerIn(content), "pack");
    EXPECT_NE(cause.find("common_mp.ff: truncated"), std::string::npos) << cause;
}

TEST_F(MadeUp, TheDoctorLocatesEachFaultAndGoesOn) {
    test::writeMadeUpInstall(root);
    damage("localized_code_post_gfx_mp.ff", "fonts/smallFont", -20, 0);
    damage("ui_mp.ff", "main", -284 + 164 + 2, 1);
    fs::resize_file(root / "zone/english/mp_first.ff", 100);
    fs::remove(root / "zone/english/localized_common_mp.ff");
    putText(root / "zone/english/killhouse.ff", "single player");
    putText(root / "main/iw_00.iwd", "secret");
    const std::vector<formats::IwdFile> files{{"images/a.iwi", {'I', 'W', 'i'}}, {"sound/a.wav", {1}}};
    base::writeFile(root / "main/iw_05.iwd", formats::writeIwd(files));

    const doctor::Report report = doctor::examine(
        {root,
         {{"weapon", "AK47_mp"}, {"font", "fonts/smallFont"}, {"xmodel", "ours", assets::Home::BasePack}}},
        jobs);
    std::vector<std::string> places;
    for (const doctor::Finding& failure : report.failures)
        places.push_back(fmt::format("{} {}{}", failure.file, failure.asset, failure.offset ? " @" : ""));
    EXPECT_EQ(places,
              (std::vector<std::string>{"zone/english/localized_code_post_gfx_mp.ff font,fonts/smallFont @",
                                        "zone/english/mp_first.ff ", "zone/english/ui_mp.ff menu,main @",
                                        "main/iw_00.iwd ", "main/iw_05.iwd images/a.iwi",
                                        "main/iw_05.iwd sound/a.wav", "zone/english/localized_common_mp.ff ",
                                        "zone/english font,fonts/smallfont", "zone/english/mp_first.ff "}));

    const std::string json = reportAsJson(report, "1");
    const auto checks = nlohmann::json::parse(json)["checks"];
    EXPECT_EQ(checks["zones"].dump() + checks["maps"].dump(),
              R"({"failed":3,"tried":9}{"failed":1,"tried":2})");
    for (const std::string& text : {json, reportAsText(report, "1")}) {
        EXPECT_NE(text.find("images/logo.iwi"), std::string::npos) << "a note names the image without a file";
        EXPECT_EQ(text.find(folder.path().filename().string()), std::string::npos) << text;
        EXPECT_EQ(text.find("secret"), std::string::npos);
    }
    EXPECT_REFUSED(doctor::examine({folder.path()}, jobs),
                   "not an install of Call of Duty 4: it has no zone folder");
}

TEST_F(MadeUp, TheDoctorMissesLostArchives) {
    test::writeMadeUpInstall(root);
    fs::remove_all(root / "main");
    const std::vector<doctor::Finding> failures = doctor::examine({root}, jobs).failures;
    ASSERT_FALSE(failures.empty());
    EXPECT_TRUE(failures[0].cause.starts_with("the archives lack")) << failures[0].cause;
}

TEST_F(MadeUp, EachWayOfFailingIsReportedForTheDoctorsOffer) {
    test::writeMadeUpInstall(root);
    std::string cause;
    const ContentRequest request{
        .map = "mp_first",
        .basePack = folder / "no pack",
        .install = root,
        .onInstallFailure = [&](const base::Path& /*install*/, std::string_view why) { cause = why; }};
    fs::remove(root / "zone/english/localized_common_mp.ff");
    EXPECT_TRUE(Content(request, jobs).usesInstall());
    EXPECT_EQ(cause, "zone/english lacks localized_common_mp.ff");
    fs::resize_file(root / "zone/english/mp_first.ff", 100);
    EXPECT_REFUSED(Content(request, jobs), "mp_first.ff: truncated");
    EXPECT_NE(cause.find("mp_first.ff: truncated"), std::string::npos) << cause;
}

// A binary glTF file.
struct Glb {
    explicit Glb(const base::Path& path)
        : file{base::readFile(path)},
          jsonSize{file.slice<uint32_t>(12, 1)[0]},
          json(nlohmann::json::parse(base::asText(file.slice(20, jsonSize).bytes()))) {}

    template <typename T>
    T element(const nlohmann::json& accessor, size_t index) const {
        const size_t offset =
            json["bufferViews"][json["accessors"][accessor.get<size_t>()]["bufferView"].get<size_t>()]
                ["byteOffset"];
        return file.slice<T>(28 + jsonSize + offset, index + 1)[index];
    }

    base::Bytes file;
    size_t jsonSize;
    nlohmann::json json;
};

TEST_F(MadeUp, ExtractGivesFilesThatOtherProgramsOpen) {
    test::writeMadeUpInstall(root);
    const base::Path out = folder / "out";
    for (const char* zone :
         {"code_post_gfx_mp.ff", "localized_code_post_gfx_mp.ff", "localized_common_mp.ff", "common_mp.ff"})
        EXPECT_TRUE(extract::extract({root / "zone/english" / zone, out}, jobs).failures.empty());
    EXPECT_EQ(
        filesBelow(out),
        (std::set<std::string>{
            "who", "images/logo.png", "images/icon.png", "mp/mapsTable.csv", "localizedstrings.csv",
            "sound/weapons/ak47.wav", "weapons/mp/ak47_mp", "xmodel/void.glb", "xmodel/viewmodel_ak47.glb",
            "fonts/smallFont.csv", "materials.csv", "menus/class.menu", "menus/default_menu.menu",
            "sound/music/theme.mp3", "sound/voice/order.wav", "soundaliases/aliases.csv"}));
    EXPECT_EQ(contentsOf(out / "who"), "common_mp");
    EXPECT_EQ(contentsOf(out / "mp/mapsTable.csv"), "# map,,\nmp_first,urban,urban\n");
    EXPECT_TRUE(
        contentsOf(out / "sound/weapons/ak47.wav").ends_with(std::string_view{"data\2\0\0\0\7\0", 10}));
    EXPECT_NE(contentsOf(out / "weapons/mp/ak47_mp").find("\\clipSize\\30\\"), std::string::npos);
    int side = 0;
    uint8_t* grey = stbi_load((out / "images/logo.png").c_str(), &side, &side, nullptr, 1);
    EXPECT_EQ(base::asText({grey, 4}), "eecb");
    stbi_image_free(grey);

    const Glb gun{out / "xmodel/viewmodel_ak47.glb"};
    const auto& triangle = gun.json["meshes"][0]["primitives"][0];
    const auto corner = [&](size_t index) {
        return gun.element<Vec3>(triangle["attributes"]["POSITION"],
                                 gun.element<uint16_t>(triangle["indices"], index));
    };
    EXPECT_GT(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z, 0)
        << "anticlockwise about its normal";
    EXPECT_EQ(gun.element<float>(gun.json["skins"][0]["inverseBindMatrices"], 16 + 14), -10);
    const auto& animation = gun.json["animations"][0];
    EXPECT_EQ(gun.json["nodes"][animation["channels"].back()["target"]["node"].get<size_t>()]["name"],
              "j_top");
    EXPECT_EQ(gun.element<float>(animation["samplers"].back()["input"], 1), 0.5F);
    EXPECT_NEAR(gun.element<Vec3>(animation["samplers"].back()["output"], 1).z, 12, 0.01);
    EXPECT_EQ(animation["extras"]["notes"][0].dump(), R"({"name":"fire","time":0.25})");
}

TEST_F(MadeUp, ExtractWritesNothingOutsideItsFolder) {
    std::vector<formats::IwdFile> entries;
    assets::Bundle zone{.weapons = {{.name = "../../../x"}}};
    for (const std::string& name : {std::string{"../x"}, std::string{"a\\..\\..\\x"}, std::string{"__/x"},
                                    (folder / "x").string(), std::string{"link/x"}}) {
        entries.push_back({name, {'!'}});
        zone.rawFiles.push_back(test::rawFileOf(name, "!"));
    }
    base::writeFile(folder / "in/a.iwd", formats::writeIwd(entries));
    base::writeFile(folder / "in/a.ff", formats::writeZone(zone));
    fs::create_directory(folder / "out");
    fs::create_directory_symlink(folder.path(), folder / "out/link");
    for (const auto& [source, written] : {std::pair{"in/a.iwd", 4U}, {"in/a.ff", 5U}}) {
        const extract::Outcome outcome = extract::extract({folder / source, folder / "out"}, jobs);
        EXPECT_EQ(outcome.written, written);
        EXPECT_TRUE(outcome.failures.at(0).ends_with("link: not written: it is a link"));
    }
    EXPECT_EQ(contentsOf(folder / "out/__/x") + contentsOf(folder / "out/__/x~2"), "!!");
    for (const std::string& name : filesBelow(folder.path()))
        EXPECT_TRUE(name.starts_with("in/a.") || name.starts_with("out/")) << name;
}

TEST_F(MadeUp, ExtractLetsAFileOfABareNameGiveWayToAFolder) {
    const assets::Bundle zone{
        .rawFiles = {test::rawFileOf("mod", "bare"), test::rawFileOf("mod/a.txt", "inner")}};
    base::writeFile(folder / "a.ff", formats::writeZone(zone));
    EXPECT_TRUE(extract::extract({folder / "a.ff", folder / "out"}, jobs).failures.empty());
    EXPECT_EQ(contentsOf(folder / "out/mod~2") + contentsOf(folder / "out/mod/a.txt"), "bareinner");
}

TEST(HarmlessName, StaysInsideOnEverySystem) {
    EXPECT_EQ(extract::harmlessName("c:\\Aux.txt/com1/*lightmap0/a. "), "c_/_Aux.txt/_com1/_lightmap0/a__");
    base::Random random{3};
    for (int round = 0; round < 2000; ++round) {
        std::string name(random.below(9), ' ');
        for (char& letter : name) letter = "../\\: a\xFF\xFE"[random.below(10)];
        const base::Path path = base::Path{"/out"} / extract::harmlessName(name);
        EXPECT_TRUE(path.lexically_normal() == path && path.string().starts_with("/out/") &&
                    path.has_filename())
            << name;
    }
}

}  // namespace
}  // namespace oiw::install
