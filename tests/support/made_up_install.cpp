#include "support/made_up_install.h"

#include <algorithm>

#include "formats/bsp/bsp.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/container.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/layout.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

using namespace std::string_literals;

std::vector<uint8_t> bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

std::vector<uint8_t> greyIwi(uint8_t grey) {
    return formats::writeIwi({assets::PixelFormat::Luminance8, 1, 1, 1, {base::Bytes{std::vector{grey}}}});
}

// 2x2 luminance: 101, 101, 99, 98.
std::vector<uint8_t> waveletIwi() {
    return bytesOf("IWi\6\x09\0\2\0\2\0\1\0\x1F\0\0\0\x1F\0\0\0\x1F\0\0\0\x1F\0\0\0\x64\xB2\x0A"s);
}

// Mono at 8,000 Hz: 1 and -1.
std::vector<uint8_t> wavWithExtraChunk() {
    return bytesOf(
        "RIFF\x34\0\0\0WAVEbext\3\0\0\0odd\0fmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0data\4\0\0\0\1\0\xFF\xFF"s);
}

std::vector<uint8_t> silentMp3() {
    std::string frames;
    for (int frame = 0; frame < 4; ++frame) frames += "\xFF\xFB\x94\xC0" + std::string(380, '\0');
    return bytesOf(frames);
}

assets::Menu menuNamed(std::string name) {
    assets::MenuItem item{.text = "@MENU_QUIT", .edit = assets::EditField{.maxCharacters = 9}};
    item.visible = {assets::MenuOperator::DvarBool, "ui_shown", assets::MenuOperator::CloseBracket};
    return {.name = std::move(name), .items = {item}};
}

assets::Bundle codePostGfx() {
    return {.images = {{"logo"}},
            .materials = {{.name = "$default"}, {.name = "logo_cod", .colourMap = {"LOGO"}}},
            .models = {twoBoneModel("void", "$default")},
            .stringTables = {{"mp/mapsTable.csv", {{"# map", "", ""}, {"mp_first", "urban", "urban"}}}},
            .techniqueSets = {{.name = "l_sm_r0c0"}},
            .menus = {menuNamed("default_menu")}};
}

// Its font refers to a material of a zone that loads later.
assets::Bundle localizedCodePostGfx(const InstallForm& form) {
    return {.fonts = {{.name = "fonts/smallFont",
                       .pixelHeight = 12,
                       .material = "Fonts/GameFonts_PC",
                       .glyphs = std::vector<assets::Glyph>(96)}},
            .localizedStrings = {{"MENU_QUIT", form.language == "german" ? "Schlie\xDF"
                                                                           "en"
                                                                         : "Quit"}}};
}

assets::ImpactTable impactTableWith(const std::string& effect) {
    assets::ImpactTable table{.name = "", .rows = std::vector<assets::ImpactEffects>(assets::impactCount)};
    table.rows[0].onSurface[0] = effect;
    return table;
}

assets::Bundle common() {
    assets::Weapon rifle{
        .name = "ak47_mp", .gunModel = "viewmodel_ak47", .killIcon = "HUD_Icon_AK47", .clipSize = 30};
    rifle.animations.fire = "Viewmodel_AK47_Fire";
    rifle.sounds.fire.others = "WEAP_ak47_fire";
    return {.models = {twoBoneModel("viewmodel_ak47", "logo_cod")},
            .animations = {liftAnimation("viewmodel_ak47_fire")},
            .weapons = {rifle},
            .effects = {{.name = "impacts/common"}},
            .impactTables = {impactTableWith("impacts/common")},
            .menus = {menuNamed("class")},
            .menuLists = {{"ui_mp/ingame.txt", {"class"}}}};
}

assets::Bundle localizedCommon() {
    return {
        .images = {{"icon"}},
        .materials = {{.name = "hud_icon_ak47", .colourMap = {"icon"}}, {.name = "fonts/gamefonts_pc"}},
        .sounds = {{"weap_ak47_fire",
                    {{.file = "weapons/ak47.wav"}, {.file = "Voice/Order.wav", .streamed = true}}},
                   {"music", {{.file = "music/theme.mp3", .streamed = true}}}},
        .loadedSounds = {{.name = "weapons/ak47.wav", .rate = 11025, .data = base::Bytes{bytesOf("\7\0"s)}}}};
}

assets::Bundle mapNamed(const std::string& name) {
    assets::Bundle map = formats::readBsp(TinyBsp{}.file(), name + ".d3dbsp");
    map.effects = {{.name = "impacts/" + name}};
    map.impactTables = {impactTableWith("impacts/" + name)};
    map.models = {twoBoneModel("body_of_" + name, "logo_cod")};
    map.clipMaps[0].clutter = {{.model = "body_of_" + name, .origin = {8, 8, 0}, .physicsPreset = "can"}};
    map.physicsPresets = {{.name = "can"}};
    return map;
}

}  // namespace

assets::RawFile rawFileOf(std::string name, std::string_view text) {
    return {std::move(name), base::Bytes{bytesOf(text)}};
}

assets::Model twoBoneModel(std::string name, std::string material) {
    std::vector<assets::ModelVertex> vertices;
    for (const Vec3 corner : {Vec3{0, 0, 10}, Vec3{0, 1, 10}, Vec3{1, 0, 10}})
        vertices.push_back({.position = corner, .normal = assets::packVector({0, 0, 1})});
    const assets::ModelSurface surface{.material = std::move(material),
                                       .vertices = base::Bulk{vertices},
                                       .indices = base::Bulk{std::vector<uint16_t>{0, 1, 2}},
                                       .rigidRuns = {{.bone = 1, .vertexCount = 3, .triangleCount = 1}}};
    return {
        .name = std::move(name),
        .bones = {{.name = "tag_origin"},
                  {.name = "j_top", .parent = 0, .translation = {0, 0, 10}, .bindTranslation = {0, 0, 10}}},
        .lods = {{1000, {surface}}},
        .bounds = {{0, 0, 0}, {1, 1, 10}}};
}

assets::Animation liftAnimation(std::string name) {
    return {.name = std::move(name),
            .lastFrame = 10,
            .framesPerSecond = 20,
            .tracks = {{.bone = "tag_origin"},
                       {.bone = "J_Top", .translation = {{0, 10}, {Vec3{0}, Vec3{0, 0, 2}}}}},
            .notes = {{"fire", 0.5F}}};
}

void writeMadeUpInstall(const base::Path& root, const InstallForm& form) {
    const auto cased = [&](std::string name) {
        if (form.isUpperCase)
            std::transform(name.begin(), name.end(), name.begin(),
                           [](char letter) { return static_cast<char>(std::toupper(letter)); });
        return name;
    };
    const auto putZone = [&](const std::string& folder, const std::string& name, assets::Bundle bundle) {
        bundle.rawFiles.push_back(rawFileOf("who", name));
        formats::zone::ZoneDraft draft{formats::zone::iw3::layout()};
        if (name == "code_post_gfx_mp") draft.addAsset("snddriverglobals", "");
        formats::zone::iw3::writeBundle(bundle, draft);
        base::writeFile(root / cased(folder + '/' + name + ".ff"),
                        formats::zone::deflateZone(writeStream(draft.finish())));
    };
    const auto putArchive = [&](const std::string& name, std::vector<formats::IwdFile> files) {
        for (formats::IwdFile& file : files) file.name = cased(file.name);
        base::writeFile(root / cased(name), formats::writeIwd(files));
    };

    base::writeFile(root / cased("localization.txt"),
                    base::asBytes(cased(form.language) + "\r\n\r\nWIN_ERROR\r\n"));
    const std::string zones = "zone/" + form.language;
    putZone(zones, "code_post_gfx_mp", codePostGfx());
    putZone(zones, "localized_code_post_gfx_mp", localizedCodePostGfx(form));
    putZone(zones, "ui_mp", {.menus = {menuNamed("main")}});
    putZone(zones, "common_mp", common());
    putZone(zones, "localized_common_mp", localizedCommon());
    putZone(zones, "mp_first", mapNamed("mp_first"));
    putZone(zones, "mp_first_load", {});
    putZone("usermaps/mp_second", "mp_second", mapNamed("mp_second"));
    putZone("mods/arcade", "mod", {});

    putArchive(
        "main/iw_00.iwd",
        {{"images/logo.iwi", waveletIwi()}, {"images/icon.iwi", greyIwi(0)}, {"language.cfg", {}, false}});
    putArchive("main/iw_13.iwd", {{"images/icon.iwi", greyIwi(13)}, {"sound/music/theme.mp3", silentMp3()}});
    putArchive("main/xbase_00.iwd", {{"images/icon.iwi", greyIwi(99)}});
    putArchive("main/localized_" + form.language + "_iw00.iwd",
               {{"sound\\voice\\order.wav", wavWithExtraChunk()}});
    putArchive("usermaps/mp_second/mp_second.iwd", {{"images/icon.iwi", greyIwi(2)}});
    putArchive("mods/arcade/z_arcade.iwd", {{"weapons/mp/ak47_mp", bytesOf("WEAPONFILE\\clipSize\\99")}});
}

}  // namespace oiw::test
