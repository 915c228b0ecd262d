#include "made_up_scenery.h"

#include "assets/effect.h"
#include "base/byte_reader.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/sound/sound.h"
#include "formats/zone/games.h"
#include "support/made_up_games.h"
#include "support/made_up_guns.h"
#include "support/made_up_zone.h"

namespace oiw::test {
namespace {

namespace fz = formats::zone;

std::vector<uint8_t> steadyWav() {
    return formats::writeWav({48000, 1, base::Bulk{std::vector<int16_t>(512, 1000)}});
}

void addBlendedMaterial(MadeUpZone& zone, const std::string& name) {
    zone.addAsset("Image", name);
    const fz::Draft material = zone.addAsset("Material", name);
    material.set("atlasRows", 1);
    material.set("atlasColumns", 1);
    addCounted(material, "states", "stateCount", 1).set("bits", std::array<uint32_t, 2>{0x4965, 0xC});
    const fz::Draft texture = addCounted(material, "textures", "textureCount", 1);
    texture.set("semantic", 2);
    texture.setText("image", name);
}

// Its second element is of the type that each game has for a runner.
void addSmoke(MadeUpZone& zone, const std::string& name) {
    const fz::Draft effect = zone.addAsset("Effect", name);
    effect.set("loopingLife", INT32_MAX);
    effect.set("loopingCount", 1);
    effect.set("oneShotCount", 1);
    const fz::Draft puffs = effect.allocate("elements", 2);
    puffs.set("spawn", std::array{300, INT32_MAX});
    puffs.set("life", std::array{3000, 0});
    puffs.set("gravity", Vec2{-0.04F, 0});
    puffs.set(zone.isBlackOps() ? "atlasEntriesAndRange" : "atlasEntries",
              zone.isBlackOps() ? 3 << 9 | 1 : 1);
    puffs.set("visualCount", 1);
    puffs.child("visual").setText("material", "puff");
    const assets::Appearance look{.colour = {255, 255, 255, 255}, .halfSize = Vec2{12}};
    puffs.set("appearanceIntervals", 1);
    puffs.setArray("appearances", std::vector<assets::Spread<assets::Appearance>>(2, {look, {look.colour}}));
    puffs[1].set("type", zone.isBlackOps() || zone.isModernWarfare2() ? 12 : 11);
}

// "wind" is streamed and comes from nowhere, and the others are loaded and have a place.
void addSounds(MadeUpZone& zone, const std::vector<std::string>& names) {
    std::optional<fz::Draft> banked;
    if (zone.isBlackOps()) {
        const fz::Draft bank = zone.addAsset("SoundBank", names.front());
        bank.allocate("aliasesByHash", names.size());
        banked = addCounted(bank, "aliases", "aliasCount", names.size());
    }
    const std::vector<int16_t> samples(512, 1000);
    for (size_t index = 0; index < names.size(); ++index) {
        const std::string file = names[index] + ".wav";
        const bool isWind = names[index] == "wind";
        const auto setSamples = [&](const fz::Draft& sound) {
            if (hasField(sound, "file")) return setCounted(sound, "file", "size", steadyWav());
            sound.set("format", banked ? 0 : 1);
            sound.set("rate", 48000);
            sound.set("channels", 1);
            if (!banked) sound.set("bits", 16);
            sound.set("size", 2 * samples.size());
            sound.setArray("samples", samples);
        };
        if (!isWind && !banked) setSamples(zone.addAsset("LoadedSound", file));
        const fz::Draft alias = banked ? (*banked)[index] : zone.addAsset("Sound", names[index]);
        if (banked) alias.setText("name", names[index]);
        const fz::Draft variant = addCounted(alias, "variants", "count", 1);
        const uint32_t placed = banked ? 2 : zone.isModernWarfare2() ? 21 << 9 : 0x40;
        variant.set("flags", 1 | (!isWind ? placed : zone.isModernWarfare2() ? 28 << 9 : 0));
        for (uint32_t end = 0; end < 2; ++end) {
            banked ? variant.set("volume", 65535, end) : variant.set("volume", 1.0F, end);
            banked ? variant.set("pitch", 32767, end) : variant.set("pitch", 1.0F, end);
            banked ? variant.set("distance", 500 << end, end)
                   : variant.set("distance", end == 0 ? 500.0F : 1000.0F, end);
        }
        const fz::Draft where = variant.allocate("file");
        where.set("type", isWind ? 2 : 1);
        if (!banked) {
            isWind ? where.child("streamed").setText("name", file) : where.setText("loaded", file);
            continue;
        }
        const fz::Draft sound = where.allocate(isWind ? "streamed" : "loaded");
        sound.setText("name", "sound\\" + file);
        if (!isWind) setSamples(sound);
    }
}

void addPane(MadeUpZone& zone) {
    addBlendedMaterial(zone, "pane");
    if (zone.isBlackOps()) {
        const fz::Draft pane = addCounted(zone.addAsset("Panes", "glasses"), "panes", "count", 1);
        pane.allocate("kind").setText("pristine", "pane");
        setCounted<Vec2>(pane, "corners", "cornerCount", {{-48, -48}, {48, -48}, {48, 48}, {-48, 48}});
        pane.set("outlineAxes", Axes{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}});
        pane.set("outlineOrigin", Vec3{-128, 0, 48});
        pane.set("thickness", 2.0F);
        return;
    }
    const fz::Draft glass = zone.addAsset("GlassWorld", "glass");
    const fz::Draft kind = addCounted(glass, "kinds", "kindCount", 1);
    kind.set("halfThickness", 1.0F);
    kind.setText("material", "pane");
    // The first has too few corners, and one word for its fan.
    const fz::Draft panes = addCounted(glass, "panes", "paneCount", 2);
    panes.set("cornerCount", 1);
    panes.set("fanCount", 1);
    panes[1].set("rotation", Vec4{0.5F});  // x to y, y to z, z to x
    panes[1].set("origin", Vec3{-128, 0, 48});
    panes[1].set("cornerCount", 4);
    glass.set("cornerCount", 6);
    glass.setArray("corners",
                   std::vector<int16_t>{7, 7, 7, 7, -1536, -1536, 1536, -1536, 1536, 1536, -1536, 1536});
}

void addYardScripts(MadeUpZone& zone) {
    const std::string folder = zone.isModernWarfare2() ? "maps/" : "maps/mp/";
    addScript(zone, folder + "createart/mp_yard_art.gsc",
              zone.isModernWarfare2() ? "main() { setExpFog(100, 900, 0.5, 0.25, 0.5, 1, 0); }"
              : zone.isBlackOps()
                  ? "main() { near = 100; setVolFog(near, 450, 68, 0, 0.25, .0625, 0.25, 16,\n"
                    "1, 1, 1, 0, 0, 1, 0, 90, 0, 1); }"
                  : "main() { SetVolFog(100, 450, 68, 0, 0.5, 0.25, 0.5, 0); }");
    addScript(zone, "maps/mp/mp_yard.gsc",
              fmt::format(R"(main() {{ maps\mp\_compass::setupMiniMap("compass_map_mp_court");
                  setdvar("compassmaxrange", "1400"); game["attackers"] = "axis"; {} }})",
                          zone.isModernWarfare2() ? R"(ambientPlay("wind");)" : ""));
    addScript(zone, "clientscripts/mp/mp_yard_amb.csc", R"(main() { setAmbientRoomTone("shed", "unheard");
        setAmbientRoomTone("outside", "wind"); activateAmbientRoom(0, "outside", 0); })");
    addScript(zone, "maps/mp/mp_yard_fx.gsc", R"(main() { level._effect["smoke"] = loadfx("fx/smoke"); })");
    addScript(
        zone, folder + "createfx/mp_yard_fx.gsc",
        fmt::format(R"(main() {{ ent = maps\mp\_utility::createOneshotEffect("smoke");
                  ent.v["origin"] = (64, -32, 8); ent.v["angles"] = (270, 0, 0); ent.v["fxid"] = "smoke";
                  ent.v["delay"] = -15; {} }})",
                    zone.isModernWarfare2() ? R"(ent = createLoopSound(); ent.v["origin"] = (10, 20, 30);
                                                       ent.v["soundalias"] = "hum";)"
                                            : ""));
}

void furnishYard(MadeUpZone& zone) {
    addYardScripts(zone);
    addBlendedMaterial(zone, "puff");
    addSmoke(zone, "fx/smoke");
    addSmoke(zone, "fx/unseen");
    addSounds(zone, {"wind", "unheard"});
    if (zone.isBlackOps() || zone.isModernWarfare2()) addPane(zone);
    if (zone.isModernWarfare2()) return;
    zone.addMaterial("dusk");
    zone.addMaterial("dawn");
    zone.addBoxes("skybox_yard", {{"tag_origin", Vec3{0}, {Vec3{-16}, Vec3{16}}, "dusk"},
                                  {"sun", Vec3{0}, {{14, -3, -1}, {15, 3, 5}}, "dawn"}});
}

void addYardEntities(const fz::Draft& entities, bool hasEmitter) {
    std::string text = fmt::format(R"({{ "classname" "worldspawn" }}
        {{ "classname" "mp_tdm_spawn" "origin" "-384 0 8" }}
        {{ "classname" "mp_tdm_spawn" "origin" "-384 64 8" }}
        {{ "classname" "script_model" "origin" "0 128 0" "model" "crate" "script_gameobjectname" "tdm" }}
        {{ "classname" "script_model" "origin" "0 192 0" "model" "crate" "script_gameobjectname" "[all_modes]" }}
        {{ "classname" "script_model" "origin" "0 256 0" "model" "crate" "script_gameobjectname" "ctf dem" }}
        {{ "classname" "script_struct" "origin" "10 20 30" "script_label" "{}" "script_sound" "hum" }})",
                                   hasEmitter ? "looper" : "");
    const auto addObjectives = [&](std::string_view mode, int x, std::initializer_list<const char*> names) {
        int y = -400;
        for (const char* name : names) {
            text += fmt::format(R"({{ "classname" "trigger_radius" "targetname" "{}" "origin" "{} {} 0"
                                     "radius" "40" "script_gameobjectname" "{}" }})",
                                name, x, y += 100, mode);
        }
    };
    addObjectives("dom", 100, {"flag_primary", "flag_primary"});
    addObjectives("koth", 200, {"hq_hardpoint", "hq_hardpoint"});
    addObjectives("koth", 200, {"radiotrigger", "radiotrigger"});
    addObjectives("sab", 300, {"sab_bomb_allies", "sab_bomb_axis", "sab_bomb"});
    addObjectives("bombzone", 400, {"bombzone", "bombzone", "sd_bomb"});
    setCounted<char>(entities, "text", "size", {text.c_str(), text.c_str() + text.size() + 1});
}

void addSharedScenery(MadeUpParts& parts) {
    parts.first.addMaterial("compass_map_mp_court");
    addScript(parts.common, "vision/mp_yard.vision", "r_filmEnable \"1\"\nr_filmContrast \"1.25\"\n");
    addSounds(parts.common, {"hum"});
    addCounted(parts.common.addAsset("Animation", "foley"), "notes", "noteCount", 1)
        .setText("name", "sndnt#hum");
    const auto addColour = [&](std::string_view name, const std::vector<uint8_t>& bgra) {
        parts.files.push_back(
            {fmt::format("images/{}.iwi", name),
             formats::writeIwi({assets::PixelFormat::Bgra8, 1, 1, 1, {base::Bytes{bgra}}})});
    };
    addColour("compass_map_mp_court", {60, 120, 60, 255});
    addColour("dusk", {200, 120, 60, 255});
    addColour("dawn", {0, 0, 255, 255});
    addColour("puff", {255, 255, 255, 128});
    addColour("pane", {255, 255, 100, 96});
    parts.files.push_back({"sound/wind.wav", parts.common.isBlackOps() ? madeUpBankFile() : steadyWav()});
    constexpr std::string_view gun = R"(WEAPONFILE\reloadAnim\foley)";
    parts.files.push_back({"weapons/mp/foley_mp", {gun.begin(), gun.end()}});
}

}  // namespace

// One block of MS-ADPCM, whose first predictor repeats the last value.
std::vector<uint8_t> madeUpBankFile() {
    constexpr uint32_t headerSize = 2096;
    std::vector<uint8_t> file;
    base::appendValue(file,
                      std::array<uint32_t, 14>{1, 512, 48000, 1, headerSize, 0, 0, 6, 0, 0, 0, 0, 262, 0});
    file.resize(headerSize + 1);
    base::appendValue(file, std::array<int16_t, 3>{16, 1000, 1000});
    file.resize(headerSize + 262);
    return file;
}

void writeMadeUpGameWithScenery(const base::Path& root, fz::Game game) {
    writeMadeUpGame(root, game, addSharedScenery);
    const bool isModernWarfare2 = game == fz::Game::ModernWarfare2;
    const auto change = [&](const fz::Draft& part) {
        if (hasField(part, "skyModel")) part.setText("skyModel", "skybox_yard");
        if (part.type().assetKind == "mapents") addYardEntities(part, !isModernWarfare2);
    };
    const char* folder = isModernWarfare2 ? "dlc" : game == fz::Game::BlackOps ? "Common" : "English";
    base::writeFile(root / "zone" / folder / "mp_yard.ff",
                    madeUpYard(layoutOf(game), game, change, furnishYard));
}

}  // namespace oiw::test
