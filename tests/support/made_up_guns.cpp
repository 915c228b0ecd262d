#include "support/made_up_guns.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "formats/iwi.h"

namespace oiw::test {
namespace {

using Rgba = std::array<uint8_t, 4>;
using Names = std::vector<std::string>;

struct MadeUpGun {
    std::string name;
    std::string title;
    std::string group;
    std::string weaponClass;
    int damage;
    int fireMs;
    int clip;
    float length;
    Names attachments;
};

struct MadeUpAttachment {
    std::string_view name;
    std::string_view title;
    std::string_view slot;
};

constexpr auto madeUpAttachments = std::to_array<MadeUpAttachment>({
    {"reflex", "Reflex Sight", "top"},
    {"acog", "ACOG Sight", "top"},
    {"ir", "Infrared Scope", "top"},
    {"vzoom", "Variable Zoom", "top"},
    {"aperture", "Aperture Sight", "top"},
    {"scoped", "Sniper Scope", "top"},
    {"gl", "Grenade Launcher", "bottom"},
    {"mk", "Masterkey", "bottom"},
    {"ft", "Flamethrower", "bottom"},
    {"bipod", "Bipod", "bottom"},
    {"silencer", "Suppressor", "muzzle"},
    {"silenced", "Suppressor", "muzzle"},
    {"bayonet", "Bayonet", "muzzle"},
    {"extclip", "Extended Mag", "trigger"},
    {"dualclip", "Dual Mag", "trigger"},
    {"bigammo", "Round Drum", "trigger"},
    {"rf", "Rapid Fire", "trigger"},
});

std::string_view slotOfAttachment(std::string_view name) {
    return std::ranges::find(madeUpAttachments, name, &MadeUpAttachment::name)->slot;
}

bool holdsWord(const Names& words, std::string_view word) {
    return std::ranges::count(words, word) != 0;
}

class Gunsmith {
public:
    explicit Gunsmith(MadeUpParts& parts)
        : parts_{parts}, isBlackOps_{parts.common.isBlackOps()}, isMw2_{parts.common.isModernWarfare2()} {}

    void addAll() {
        addSurfaces();
        parts_.common.addBoxes(
            "viewmodel_hands",
            {{"tag_view"}, {"tag_weapon", {14, -5, -6}, {{4, -7, -11}, {16, -4, -8}}, "mc/wood"}});
        for (const MadeUpGun& gun : guns()) addGun(gun);
        // These have no weapon, or are a pair.
        gunRows_.emplace_back("90,,weapon_smg,WEAPON_LOST,lost");
        gunRows_.emplace_back("91,,weapon_pistol,WEAPON_PYTHON,pythondw");
        if (isBlackOps_) addWeaponFile("pythondw", "");
        if (!isBlackOps_ && !isMw2_) addEquipment();
        parts_.first.addTable("mp/statsTable.csv", gunRows_);
        addFittings();
    }

private:
    std::vector<MadeUpGun> guns() const {
        if (isBlackOps_) {
            return {{"ak47",
                     "AK47",
                     "weapon_assault",
                     "rifle",
                     40,
                     100,
                     30,
                     22,
                     {"reflex", "acog", "ir", "gl", "mk", "ft", "silencer", "extclip", "dualclip"}},
                    {"mp5k", "MP5K", "weapon_smg", "smg", 34, 80, 20, 12, {"reflex", "silencer", "rf"}},
                    {"l96a1", "L96A1", "weapon_sniper", "rifle", 70, 900, 5, 32, {"vzoom"}},
                    {"python", "Python", "weapon_pistol", "pistol", 50, 200, 6, 7, {"acog"}}};
        }
        if (isMw2_) {
            return {{"m4",
                     "M4A1",
                     "weapon_assault",
                     "rifle",
                     34,
                     75,
                     30,
                     20,
                     {"acog", "gl", "reflex", "silencer"}},
                    {"cheytac", "Intervention", "weapon_sniper", "rifle", 70, 900, 5, 34, {"silencer"}},
                    {"usp", "USP .45", "weapon_pistol", "pistol", 40, 150, 12, 6, {"silencer"}},
                    {"at4", "AT4-HS", "weapon_projectile", "rocketlauncher", 1000, 1059, 1, 26, {}},
                    {"stinger", "Stinger", "weapon_projectile", "rocketlauncher", 1000, 1059, 1, 36, {}},
                    {"javelin", "Javelin", "weapon_projectile", "rocketlauncher", 1000, 1059, 1, 20, {}},
                    // No class takes these two.
                    {"gl", "Grenade Launcher", "weapon_projectile", "rocketlauncher", 135, 500, 1, 8, {}},
                    {"riotshield", "Riot Shield", "weapon_riot", "rifle", 0, 500, 1, 8, {}}};
        }
        return {{"thompson",
                 "Thompson",
                 "weapon_smg",
                 "smg",
                 40,
                 80,
                 20,
                 18,
                 {"silenced", "aperture", "bigammo"}},
                {"kar98k", "Kar98k", "weapon_sniper", "rifle", 60, 900, 5, 32, {"scoped", "bayonet", "gl"}},
                {"mg42", "MG42", "weapon_hmg", "mg", 40, 60, 75, 34, {"bipod"}},
                {"colt", "Colt M1911", "weapon_pistol", "pistol", 40, 150, 8, 6, {}}};
    }

    void addImage(const std::string& name, uint32_t width, uint32_t height,
                  const std::function<Rgba(int, int)>& colourAt) {
        std::vector<uint8_t> bytes;
        for (uint32_t pixel = 0; pixel < width * height; ++pixel) {
            const Rgba colour = colourAt(static_cast<int>(pixel % width), static_cast<int>(pixel / width));
            bytes.insert(bytes.end(), {colour[2], colour[1], colour[0], colour[3]});
        }
        parts_.files.push_back(
            {fmt::format("images/{}.iwi", name),
             formats::writeIwi({assets::PixelFormat::Bgra8, width, height, 1, {base::Bytes{bytes}}})});
    }

    void addStripes(const std::string& name, Rgba one, Rgba other) {
        addImage(name, 16, 16, [&](int x, int y) { return (x + y) % 8 < 4 ? one : other; });
    }

    // Camouflage covers a half of the metal, where its alpha is 1.
    void addSurfaces() {
        addImage("metal", 16, 16, [](int x, int) {
            return Rgba{110, 112, 118, static_cast<uint8_t>(x < 8 ? 255 : 0)};
        });
        addStripes("wood", {125, 90, 60, 255}, {110, 78, 50, 255});
        addStripes("fitting", {50, 52, 56, 255}, {50, 52, 56, 255});
        parts_.common.addMaterial("mc/metal", isBlackOps_ ? "weapon_camo_neutral" : "");
        parts_.common.addMaterial("mc/wood", isBlackOps_ ? "weapon_camo_neutral" : "");
        parts_.common.addMaterial("mc/fitting");
        const auto flats =
            std::to_array<std::pair<std::string, Rgba>>({{"weapon_camo_neutral", {128, 128, 128, 255}},
                                                         {"cammo_gunmetal", {100, 100, 100, 255}},
                                                         {"cammo_wood", {140, 120, 110, 255}},
                                                         {"solid_camo_dusty", {200, 170, 120, 255}},
                                                         {"solid_camo_tiger", {70, 140, 70, 255}},
                                                         {"camo_gold_c", {10, 8, 4, 255}},
                                                         {"camo_gold_spec", {240, 190, 70, 255}},
                                                         {"cammo_black", {20, 20, 20, 255}}});
        for (const auto& [name, colour] : flats) addStripes(name, colour, colour);
        addStripes("camo_tiger", {90, 170, 80, 255}, {40, 60, 30, 255});
        addStripes("camo_red", {200, 50, 40, 255}, {30, 20, 20, 255});
        for (const char* name : {"camo_tiger", "camo_red", "solid_camo_dusty", "camo_gold_spec"})
            parts_.common.addMaterial(name);
    }

    // Twice as wide as it is high.
    void addGunPicture(const MadeUpGun& gun) {
        const int muzzle = 24 + static_cast<int>(gun.length);
        addImage("weapon_" + gun.name, 64, 32, [&](int x, int y) {
            const bool isGun = (x > 4 && x < muzzle && y > 10 && y < (x < 26 ? 18 : 14)) ||
                               (x > 14 && x < 20 && y > 10 && y < 26);
            return Rgba{210, 210, 200, static_cast<uint8_t>(isGun ? 255 : 0)};
        });
        parts_.common.addMaterial("weapon_" + gun.name);
    }

    void addRing(const std::string& name, int radius) {
        addImage(name, 32, 32, [&](int x, int y) {
            const int square = (x - 16) * (x - 16) + (y - 16) * (y - 16);
            return Rgba{220, 200, 140,
                        static_cast<uint8_t>(square < 200 && square > radius * radius ? 255 : 0)};
        });
        parts_.common.addMaterial(name);
    }

    void addGunModel(const std::string& name, const MadeUpGun& gun, const std::string& metal) {
        const float end = gun.length;
        std::vector<BoxedBone> bones{{"j_gun", {}, {{-2, -0.9F, 0}, {end * 0.6F, 0.9F, 2.6F}}, metal},
                                     {"j_barrel", {}, {{0, -0.4F, 1.4F}, {end, 0.4F, 2.2F}}, "mc/fitting"},
                                     {"j_grip", {}, {{-1.5F, -0.6F, -3.5F}, {0.5F, 0.6F, 0}}, "mc/wood"},
                                     {"tag_flash", {end, 0, 1.8F}}};
        if (gun.weaponClass == "rocketlauncher")
            bones.push_back({"j_tube", {}, {{-10, -1.8F, 0.4F}, {end, 1.8F, 3.6F}}, metal});
        if (gun.weaponClass != "pistol")
            bones.push_back({"j_stock", {}, {{-10, -0.7F, -1}, {-2, 0.7F, 2}}, "mc/wood"});
        for (const std::string& word : gun.attachments) {
            const std::string_view slot = slotOfAttachment(word);
            const Bounds box =
                slot == "top"      ? Bounds{{1, -0.6F, 2.6F}, {word == "reflex" ? 3 : 6, 0.6F, 4.2F}}
                : slot == "muzzle" ? Bounds{{end, -0.7F, 1.1F}, {end + 5, 0.7F, 2.5F}}
                : slot == "bottom" ? Bounds{{end * 0.45F, -0.8F, -1.8F}, {end * 0.85F, 0.8F, 0}}
                                   : Bounds{{3, -0.7F, -5}, {5.5F, 0.7F, 0}};
            bones.push_back({"tag_" + word, {}, box, "mc/fitting"});
        }
        parts_.common.addBoxes(name, bones);
    }

    void addGun(const MadeUpGun& gun) {
        addGunPicture(gun);
        addGunModel("model_" + gun.name, gun, "mc/metal");
        parts_.localized.addString("WEAPON_" + gun.name, gun.title);
        parts_.localized.addString("ABOUT_" + gun.name, fmt::format("A made-up gun of {} rounds.", gun.clip));
        gunRows_.push_back(fmt::format("{0},,{1},WEAPON_{2},{2},,weapon_{2},ABOUT_{2},{3}{4}",
                                       gunRows_.size(), gun.group, gun.name, isMw2_ ? ",,," : "",
                                       fmt::join(gun.attachments, isMw2_ ? "," : " ")));
        if (gun.name == "m4") {
            addGunModel("model_m4_woodland", gun, "camo_tiger");
            addGunModel("model_m4_red", gun, "camo_red");
        }
        addFitted(gun, {});
        for (const std::string& word : gun.attachments) {
            addFitted(gun, {word});
            for (const std::string& other : gun.attachments) {
                if (isMw2_ && word < other && slotOfAttachment(word) != slotOfAttachment(other))
                    addFitted(gun, {word, other});
            }
        }
    }

    void addFitted(MadeUpGun gun, const Names& fitted) {
        std::string name = gun.name;
        for (const std::string& word : fitted) name += '_' + word;
        Names hidden;
        for (const std::string& word : gun.attachments) {
            if (!holdsWord(fitted, word)) hidden.push_back("tag_" + word);
        }
        if (holdsWord(fitted, "extclip") || holdsWord(fitted, "bigammo")) gun.clip += gun.clip / 2;
        if (holdsWord(fitted, "rf")) gun.fireMs = gun.fireMs * 3 / 4;
        const bool isQuiet = holdsWord(fitted, "silencer") || holdsWord(fitted, "silenced");
        const float range = gun.length * (isQuiet ? 30.0F : 60.0F);
        if (isMw2_) {
            addZoneWeapon(name, gun, hidden, range);
            return;
        }
        const std::string keys = fmt::format(
            R"(\displayName\WEAPON_{0}\gunModel\model_{0}\worldModel\model_{0}\killIcon\weapon_{0}\killIconRatio\2:1)"
            R"(\weaponClass\{1}\damage\{2}\minDamage\{3}\fireTime\{4}\clipSize\{5}\startAmmo\{6}\maxAmmo\{6})"
            R"(\ammoName\{0}\clipName\{7}\maxDamageRange\{8}\minDamageRange\{9}\silenced\{10:d}\hideTags\{11})",
            gun.name, gun.weaponClass, gun.damage, gun.damage / 2, gun.fireMs / 1000.0, gun.clip,
            gun.clip * 4, name, range, range * 1.5F, isQuiet, fmt::join(hidden, "\n"));
        addWeaponFile(name, keys + addSecondWeapon(gun.name, fitted.empty() ? "" : fitted[0], keys));
    }

    // Gives the keys by which the gun names it.
    std::string addSecondWeapon(const std::string& gun, const std::string& word, const std::string& keys) {
        if (word == "bipod") {
            std::string naming;
            for (const char* stance : {"stand", "crouch", "prone"}) {
                addWeaponFile(fmt::format("{}_bipod_{}", gun, stance), keys + R"(\weaponClass\turret)");
                naming += fmt::format(R"(\{1}MountedWeapdef\{0}_bipod_{1}_mp)", gun, stance);
            }
            return naming + R"(\mountableWeapon\1)";
        }
        if (word != "gl" && word != "mk" && word != "ft") return {};
        const std::string own =
            word == "gl" ? R"(\weaponType\projectile\weaponClass\grenade\clipSize\1\maxAmmo\2\startAmmo\2)"
                           R"(\projImpactExplode\1)" +
                               blast
            : word == "mk" ? R"(\weaponClass\spread\shotCount\8\clipSize\4\fireTime\0.7)"
                           : flames;
        addWeaponFile(
            fmt::format("{}_{}", word, gun),
            keys +
                fmt::format(R"(\inventoryType\altmode\altWeapon\{0}_{1}_mp\ammoName\{1}\clipName\{1})", gun,
                            word) +
                own);
        return fmt::format(R"(\altWeapon\{}_{}_mp)", word, gun);
    }

    // Of two equal keys the later counts.
    void addWeaponFile(const std::string& name, const std::string& keys) {
        std::string text =
            R"(\impactType\bullet_small\handModel\viewmodel_hands\playerAnimType\autorifle\aimDownSight\1\adsZoomFov\50)"
            R"(\adsTransInTime\0.25\adsTransOutTime\0.25\reloadTime\2\reloadEmptyTime\2.5\raiseTime\0.3\dropTime\0.3)"
            R"(\shotCount\1\moveSpeedScale\1\adsMoveSpeedScale\1\meleeDamage\135\meleeTime\0.8)";
        for (const char* place : {"None", "Helmet", "Head", "Neck", "TorsoUpper", "TorsoLower"})
            text += fmt::format(R"(\loc{}\1)", place);
        for (const char* limb : {"ArmUpper", "ArmLower", "Hand", "LegUpper", "LegLower", "Foot"})
            text += fmt::format(R"(\locLeft{0}\1\locRight{0}\1)", limb);
        text += keys;
        const std::vector<std::string_view> cells = base::split(text, '\\');
        std::map<std::string_view, std::string_view> values;
        for (size_t index = 1; index + 1 < cells.size(); index += 2) values[cells[index]] = cells[index + 1];
        std::string file = "WEAPONFILE";
        for (const auto& [key, value] : values) file += fmt::format(R"(\{}\{})", key, value);
        parts_.files.push_back({fmt::format("weapons/mp/{}_mp", name), {file.begin(), file.end()}});
    }

    void addZoneWeapon(const std::string& name, const MadeUpGun& gun, const Names& hidden, float range) {
        constexpr size_t tagRoom = 32;
        constexpr size_t locationCount = 20;
        constexpr int pistolClass = 5;
        const formats::zone::Draft weapon = parts_.common.addAsset("Weapon", name + "_mp");
        weapon.setText("displayName", "WEAPON_" + gun.name);
        weapon.setText("killIcon", "weapon_" + gun.name);
        weapon.set("clipSize", gun.clip);
        weapon.set("fireTime", gun.fireMs);
        weapon.set("adsTransInTime", 250);
        weapon.set("adsZoomFov", 50.0F);
        const formats::zone::Draft tags = weapon.allocate("hideTags", tagRoom);
        for (size_t index = 0; index < hidden.size(); ++index) tags[index].setText(hidden[index]);

        const formats::zone::Draft rest = weapon.allocate("definition");
        for (const std::string kind : {"gunModel", "worldModel"}) {
            const formats::zone::Draft models = rest.allocate(kind + 's');
            models.setText(kind, "model_" + gun.name);
            if (gun.name != "m4") continue;
            models.setText(kind + '2', "model_m4_woodland");
            models.setText(kind + '7', "model_m4_red");
        }
        rest.setText("handModel", "viewmodel_hands");
        rest.setText("ammoName", gun.name);
        rest.setText("clipName", gun.name);
        const auto figures = std::to_array<std::pair<std::string_view, int>>(
            {{"weaponClass", gun.weaponClass == "pistol" ? pistolClass : 0},
             {"playerAnimType", 4},
             {"damage", gun.damage},
             {"shotCount", 1},
             {"startAmmo", gun.clip * 4},
             {"maxAmmo", gun.clip * 4},
             {"reloadTime", 2000},
             {"reloadEmptyTime", 2500},
             {"killIconRatio", 1}});
        for (const auto& [key, figure] : figures) rest.set(key, figure);
        rest.set("moveSpeedScale", 1.0F);
        rest.set("adsMoveSpeedScale", 1.0F);
        rest.setArray("locationScales", std::vector<float>(locationCount, 1));
        const formats::zone::Draft falloff = rest.child("falloff");
        falloff.set("minDamage", gun.damage / 2);
        falloff.set("maxDamageRange", range);
        falloff.set("minDamageRange", range * 1.5F);
        if (gun.weaponClass == "rocketlauncher") makeLauncher(weapon, rest, gun.name);
    }

    // The numbers of its kinds are Modern Warfare 2's.
    static void makeLauncher(const formats::zone::Draft& weapon, const formats::zone::Draft& rest,
                             const std::string& name) {
        const bool isJavelin = name == "javelin";
        const bool needsLock = isJavelin || name == "stinger";
        const auto figures =
            std::to_array<std::pair<std::string_view, int>>({{"weaponType", 2},
                                                             {"weaponClass", 7},
                                                             {"playerAnimType", 7},
                                                             {"inventoryType", name == "gl" ? 3 : 0},
                                                             {"projExplosionType", 1},
                                                             {"adsOverlayInterface", isJavelin ? 1 : 0},
                                                             {"projectileSpeed", isJavelin ? 600 : 2500},
                                                             {"projectileSpeedUp", 500},
                                                             {"explosionRadius", 400},
                                                             {"explosionInnerDamage", 155},
                                                             {"explosionOuterDamage", 55},
                                                             {"projImpactExplode", 1},
                                                             {"aimDownSight", 1},
                                                             {"adsFire", 1},
                                                             {"lockonSupported", 1},
                                                             {"requireLockonToFire", needsLock ? 1 : 0}});
        for (const auto& [key, figure] : figures) rest.set(key, figure);
        weapon.set("impactType", 9);
        const formats::zone::Draft guidance = rest.child("guidance");
        guidance.set("guidedMissileType", isJavelin ? 3 : 1);
        guidance.set("maxSteeringAccel", 10000.0F);
        guidance.set("projIgnitionDelay", needsLock ? 500 : 0);
    }

    void addEquipment() {
        const std::string thrown =
            R"(\weaponType\grenade\weaponClass\grenade\fuseTime\2\fireTime\0.5\clipOnly\1)" + blast;
        const std::string lethal =
            thrown + R"(\inventoryType\offhand\offhandClass\Frag Grenade\timedDetonation\1)";
        const std::string special =
            lethal +
            R"(\offhandClass\Smoke Grenade\explosionInnerDamage\0\explosionOuterDamage\0\impactType\none)";
        const std::string item = R"(\inventoryType\item)";
        const std::vector<std::array<std::string, 3>> all{
            {"frag_grenade", "Frag Grenade", lethal},
            {"sticky_grenade", "N\xB0 74 ST", lethal + R"(\stickiness\Stick to all)"},
            {"molotov", "Molotov Cocktail", lethal + R"(\projExplosionType\fire\projImpactExplode\1)"},
            {"m8_white_smoke", "White Smoke", special + R"(\projExplosionType\smoke)"},
            {"tabun_gas", "Tabun Gas", special + R"(\projExplosionType\smoke)"},
            {"signal_flare", "Signal Flare", special},
            {"satchel_charge", "Satchel Charge x2",
             thrown + item + R"(\hasDetonator\1\stickiness\Stick to all)"},
            {"mine_bouncing_betty", "Bouncing Betty x2", thrown + item + R"(\stickiness\Stick to ground)"},
            {"bazooka", "M9A1 Bazooka x2",
             item + blast + R"(\weaponType\projectile\weaponClass\rocketlauncher\fireTime\1)"},
            {"m2_flamethrower", "M2 Flamethrower", item + flames}};
        parts_.common.addBoxes(
            "model_tin", {{"j_gun", {}, {{-2, -2, -3}, {2, 2, 3}}, "mc/metal"}, {"tag_flash", {2, 0, 0}}});
        for (const auto& [name, title, keys] : all) {
            const bool isPerk = keys.find(item) != std::string::npos;
            addRing("weapon_" + name, static_cast<int>(gunRows_.size()) - 6);
            parts_.localized.addString("WEAPON_" + name, title);
            gunRows_.push_back(fmt::format("{0},,{1},WEAPON_{2},{2}{3},,weapon_{2}", gunRows_.size(),
                                           isPerk ? "inventory" : "weapon_grenade", name,
                                           isPerk ? "_mp" : ""));
            addWeaponFile(
                name, fmt::format(R"(\displayName\WEAPON_{0}\gunModel\model_tin\worldModel\model_tin)"
                                  R"(\projectileModel\model_tin\hudIcon\weapon_{0}\ammoName\{0}\clipName\{0})"
                                  R"(\clipSize\1\startAmmo\2\maxAmmo\2{1})",
                                  name, keys));
        }
    }

    void addFittings() {
        Names rows{"a0,b1,c2,d3,e4", "0,none,attachment,MPUI_NO_ATTACHMENT,none"};
        for (const auto& [name, title, slot] : madeUpAttachments) {
            addRing(fmt::format("attach_{}", name), static_cast<int>(rows.size() % 12));
            parts_.localized.addString(fmt::format("MPUI_{}", name), title);
            parts_.localized.addString(fmt::format("PERKS_{}", name),
                                       fmt::format("It goes in the {} slot.", slot));
            const std::string kind = isBlackOps_ ? fmt::format("{},attachment", slot)
                                     : isMw2_    ? ",rail"
                                                 : ",attachment_smg";
            rows.push_back(fmt::format("{0},{1},MPUI_{2},{2},,attach_{2},{3}{2}", rows.size(), kind, name,
                                       isBlackOps_ || isMw2_ ? "PERKS_" : ""));
        }
        for (const char* camo : {"Dusty", "Tiger", "Gold", "Woodland", "Red"})
            parts_.localized.addString(fmt::format("CAMO_{}", camo), camo);
        if (isMw2_) {
            parts_.first.addTable("mp/attachmentcombos.csv",
                                  {"no,reflex,acog", "reflex,no,no", "acog,no,no"});
            parts_.first.addTable(
                "mp/camoTable.csv",
                {"0,none,MPUI_NONE", "1,woodland,CAMO_WOODLAND,,camo_tiger",
                 "2,desert,CAMO_DUSTY,,solid_camo_dusty", "6,red_tiger,CAMO_RED,,camo_red"});
        } else {
            rows.insert(rows.end(), {"0,camo,weaponoption,MPUI_NONE,camo_none",
                                     "1,camo,weaponoption,CAMO_DUSTY,camo_dusty,,solid_camo_dusty",
                                     "8,camo,weaponoption,CAMO_TIGER,camo_tiger,,camo_tiger",
                                     "15,camo,weaponoption,CAMO_GOLD,camo_gold,,camo_gold_spec"});
        }
        parts_.first.addTable("mp/attachmentTable.csv", rows);
        if (!isBlackOps_) return;
        parts_.first.addTable(
            "mp/weaponOptions.csv",
            {"0,camo,cammo_gunmetal,cammo_wood", "1,camo,solid_camo_dusty,solid_camo_dusty",
             "8,camo,camo_tiger,solid_camo_tiger", "15,camo,gold", "1,gold,camo_gold_c,camo_gold_spec",
             "2,black,cammo_black", "1,weapon,ak47,cammo_gunmetal,cammo_wood,metal,,,,wood",
             "2,weapon,mp5k,cammo_gunmetal,weapon_camo_neutral,metal,,,,wood",
             "3,weapon,l96a1,cammo_gunmetal,cammo_wood,metal,,,,wood",
             "4,weapon,python,weapon_camo_neutral,weapon_camo_neutral"});
    }

    static inline const std::string blast =
        R"(\projectileSpeed\900\explosionRadius\200\explosionInnerDamage\200\explosionOuterDamage\50)"
        R"(\impactType\grenade_explode)";
    static inline const std::string flames =
        R"(\weaponType\gas\weaponClass\gas\damage\20\fireTime\0.1\clipSize\50\maxAmmo\50\startAmmo\50)";

    MadeUpParts& parts_;
    bool isBlackOps_;
    bool isMw2_;
    Names gunRows_;
};

}  // namespace

void addMadeUpGuns(MadeUpParts& parts) {
    Gunsmith{parts}.addAll();
}

}  // namespace oiw::test
