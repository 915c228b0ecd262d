#include "base/random.h"
#include "formats/bsp/bsp.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "install/content.h"
#include "install/file_system.h"
#include "install/map_search.h"
#include "support/corpus.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"
#include "support/tiny_bsp.h"

namespace oiw::install {
namespace {

using assets::Family;

// A scratch folder to furnish with files, archives and zones.
struct Disk : test::ScratchFolder {
    void put(const base::Path& name, std::string_view text = "") const {
        base::writeFile(path() / name, base::asBytes(text));
    }

    // Each file in the archive holds the archive's own name.
    void putArchive(const base::Path& name, const std::vector<std::string>& files) const {
        const std::string label = name.stem().string();
        std::vector<formats::IwdFile> entries;
        entries.reserve(files.size());
        for (const std::string& file : files) entries.push_back({file, {label.begin(), label.end()}});
        base::writeFile(path() / name, formats::writeIwd(entries));
    }

    void putMap(const base::Path& name) const {
        base::writeFile(path() / name, test::TinyBsp{}.file().bytes());
    }

    // A zone with the raw file "who", which holds `label`.
    void putZone(const base::Path& name, std::string_view label) const {
        assets::Bundle zone;
        zone.rawFiles.push_back({"who", base::Bytes{std::vector<uint8_t>{label.begin(), label.end()}}});
        base::writeFile(path() / name, formats::writeZone(zone));
    }
};

std::string textOf(const FileSystem& files, std::string_view name) {
    const auto path = VirtualPath::parse(name);
    const auto file = path ? files.read(*path) : std::nullopt;
    EXPECT_EQ(path && files.contains(*path), file.has_value()) << name;
    return file ? std::string{base::asText(file->bytes.bytes())} : "(absent)";
}

std::string normalised(std::string_view text) {
    const auto path = VirtualPath::parse(text);
    return path ? path->text() : "(refused)";
}

TEST(VirtualPath, HasOneSpelling) {
    EXPECT_EQ(normalised("\\Images\\\\./~3XP'b&$ x..y.iwi"), "images/~3xp'b&$ x..y.iwi");
    for (const char* bad : {"", "/", ".", "../a", "a\\..\\..\\b", "c:/a", "a\nb"})
        EXPECT_EQ(normalised(bad), "(refused)") << bad;
    EXPECT_EQ(normalised(std::string(600, 'a')), "(refused)");
}

TEST(VirtualPath, NeverLeadsOutOfItsFolder) {
    base::Random random{1};
    for (int round = 0; round < 2000; ++round) {
        std::string text(1 + random.below(9), ' ');
        for (char& letter : text) letter = "../\\a"[random.below(5)];
        EXPECT_TRUE(
            (base::Path{"/root"} / normalised(text)).lexically_normal().string().starts_with("/root/"))
            << text;
    }
}

TEST(FileSystem, SearchesInTheOriginalsOrder) {
    const Disk disk;
    disk.putArchive("Main/iw_01.iwd", {"a", "b", "e"});
    disk.putArchive("Main/IW_13.IWD", {"a", "e"});
    disk.putArchive("Main/xbase_00.iwd", {"a", "x"});
    disk.putArchive("Main/localized_german_iw00.iwd", {"b", "c", "d"});
    disk.putArchive("Main/localized_english_iw00.iwd", {"d", "x"});
    disk.put("Main/B", "loose");
    disk.put("Main/c", "loose");
    disk.putArchive("my map/any.iwd", {"e"});
    disk.putArchive("pack/iw_99.iwd", {"d", "f"});

    FileSystem files;
    files.mount({.folder = disk / "main", .language = "german", .stockArchivesOnly = true});
    files.mount({.folder = disk / "my map"});
    files.mount({.folder = disk / "pack", .family = Family::BasePack});
    files.mount({.folder = disk / "missing"});
    EXPECT_EQ(textOf(files, "a"), "IW_13");
    EXPECT_EQ(textOf(files, "b"), "iw_01");
    EXPECT_EQ(textOf(files, "c"), "loose");
    EXPECT_EQ(textOf(files, "d"), "localized_german_iw00");
    EXPECT_EQ(textOf(files, "e"), "any");
    EXPECT_EQ(textOf(files, "f"), "iw_99");
    EXPECT_EQ(textOf(files, "x"), "(absent)");
}

TEST(FileSystem, FindsLooseFilesInAnyCaseAndOutlivesADamagedArchive) {
    const Disk disk;
    disk.put("map/IMAGES/Sky Box.IWI", "sky");
    disk.put("map/broken.iwd", "not a zip");
    disk.put("outside", "private");
    FileSystem files;
    files.mount({.folder = disk / "map"});
    EXPECT_EQ(textOf(files, "Images\\sky box.iwi"), "sky");
    EXPECT_EQ(textOf(files, "images"), "(absent)");
    EXPECT_EQ(textOf(files, "images/sky box.iwi/more"), "(absent)");
    EXPECT_EQ(textOf(files, "../outside"), "(absent)");
}

TEST(GameFolder, LearnsItsLanguage) {
    const Disk disk;
    disk.put("Zone/French/Common_MP.ff");
    EXPECT_EQ(openGameFolder(disk.path(), Family::Game).language, "french");
    disk.put("Zone/german/common_mp.ff");
    disk.put("Localization.txt", "\xEF\xBB\xBFGerman\r\n\r\nWIN_LOW_MEMORY_TITLE\r\n");
    EXPECT_EQ(openGameFolder(disk.path(), Family::Game).language, "german");
    disk.put("Localization.txt", "../Zone/german");
    EXPECT_EQ(openGameFolder(disk.path(), Family::Game).language, "french");
}

std::string foundMap(const Disk& disk, const std::string& wanted) {
    return findMap(disk.path().string() + "/" + wanted, {}).path.filename().string();
}

TEST(FindMap, TakesAFolderOrFileHoweverItIsTyped) {
    const Disk disk;
    for (const char* name : {"MP_A.FF", "mp_a.d3dbsp", "mp_a.map", "mp_a_load.ff", "mp_old.ff"})
        disk.put(base::Path{"My Maps/mp_a"} / name);
    for (const char* typed :
         {"My Maps/mp_a", "my maps/MP_A//", "my maps/mp_a/.", "My Maps/mp_a/mp_a.ff", "My Maps/mp_a/mp_a"})
        EXPECT_EQ(foundMap(disk, typed), "MP_A.FF") << typed;
    EXPECT_EQ(foundMap(disk, "My Maps/mp_a/MP_A.D3DBSP"), "mp_a.d3dbsp");

    for (const char* name : {"mp_b.d3dbsp", "mp_b.map", "mp_b_load.ff", "._mp_b.ff", "mod.ff"})
        disk.put(base::Path{"download (1)"} / name);
    EXPECT_EQ(foundMap(disk, "download (1)/"), "mp_b.d3dbsp");
}

TEST(FindMap, SaysWhatIsWrong) {
    const Disk disk;
    for (const char* name :
         {"source/source.map", "source/prefab.map", "two/a.ff", "two/b.ff", "none/x_load.ff", "a.txt"})
        disk.put(name);
    EXPECT_TRUE(foundMap(disk, "source").ends_with("source.map"));
    EXPECT_REFUSED(foundMap(disk, "two"), "several maps (a.ff, b.ff)");
    EXPECT_REFUSED(foundMap(disk, "none"), "holds no map");
    EXPECT_REFUSED(foundMap(disk, "a.txt"), "not a map");
    EXPECT_REFUSED(foundMap(disk, "gone/mp_x.ff"), "gone/mp_x.ff: no such map");
    EXPECT_REFUSED(findMap("mp_nowhere", {}), "mp_nowhere: no such map");
    EXPECT_REFUSED(findMap("", {}), "no map");
}

TEST(FindMap, PrefersAStockMapToAUserMapOfTheSameName) {
    const Disk disk;
    for (const char* name : {"zone/english/mp_a.ff", "UserMaps/mp_a/mp_a.ff", "UserMaps/mp_b/mp_b.ff"})
        disk.put(name);
    const std::array games{openGameFolder(disk.path(), Family::BasePack)};
    EXPECT_EQ(findMap("MP_A", games).path, disk / "zone/english/mp_a.ff");
    EXPECT_EQ(findMap("mp_b", games).path, disk / "UserMaps/mp_b/mp_b.ff");
}

TEST(ListMaps, HasEachUserMapInWhateverFormFindMapTakes) {
    const Disk disk;
    for (const char* name : {"zone/english/mp_a.ff", "usermaps/mp_b/mp_b.D3DBSP", "usermaps/MP_C/mp_c.map",
                             "usermaps/mp_d/mp_d_load.ff", "usermaps/mp_d/mp_d.iwd"})
        disk.put(name);
    const std::array games{openGameFolder(disk.path(), Family::BasePack)};
    EXPECT_EQ(listMaps(games, {}), (std::vector<std::string>{"mp_a", "mp_b", "mp_c"}));
    EXPECT_EQ(listMaps(games, {}, MapForms::Compiled), (std::vector<std::string>{"mp_a", "mp_b"}));
    EXPECT_EQ(findMap("mp_c", games).path, disk / "usermaps/MP_C/mp_c.map");
}

std::vector<uint8_t> greyImage(uint8_t grey) {
    return formats::writeIwi({assets::PixelFormat::Luminance8, 1, 1, 1, {base::Bytes{std::vector{grey}}}});
}

int greyOf(const Content& content, std::string_view image) {
    const auto pixels = content.library().pixels(image);
    return pixels ? pixels->surfaces.at(0)[0] : -1;
}

TEST(Content, PutsAMapAndItsImagesAboveTheBasePack) {
    const Disk disk;
    disk.putZone("pack/zone/english/common_mp.ff", "common");
    disk.putZone("pack/zone/english/localized_common_mp.ff", "localized");
    const std::vector<formats::IwdFile> packImages{{"images/wall.iwi", greyImage(1)},
                                                   {"images/roof.iwi", greyImage(2)}};
    base::writeFile(disk / "pack/main/iw_00.iwd", formats::writeIwd(packImages));
    disk.putMap("my map/MP_Tiny.d3dbsp");
    base::writeFile(disk / "my map/Images/Wall.iwi", greyImage(3));
    disk.put("my map/Images/broken.iwi", "IWi");

    base::Jobs jobs;
    const Content content{{.map = (disk / "my map").string(), .basePack = disk / "pack"}, jobs};
    EXPECT_EQ(content.mapName(), "mp_tiny");
    EXPECT_EQ(content.library().find<assets::GfxWorld>("maps/mp/mp_tiny.d3dbsp"), &content.world());
    EXPECT_EQ(content.clipMap().models.size(), 2);
    EXPECT_TRUE(content.entities().entities.at(1).is("mp_tdm_spawn"));

    const auto* who = content.library().find<assets::RawFile>("who", Family::BasePack);
    ASSERT_NE(who, nullptr);
    EXPECT_EQ(base::asText(who->content.bytes()), "common");

    EXPECT_EQ(greyOf(content, "WALL"), 3);
    EXPECT_EQ(greyOf(content, "roof"), 2);
    EXPECT_EQ(greyOf(content, "broken"), -1);
    EXPECT_TRUE(content.library().hasPixels("roof"));
    EXPECT_FALSE(content.library().hasPixels("../images/roof"));
}

TEST(Content, RefusesAZoneWithoutAWorld) {
    const Disk disk;
    disk.putZone("mp_a_load.ff", "");
    base::Jobs jobs;
    EXPECT_REFUSED(Content({.map = (disk / "mp_a_load.ff").string(), .basePack = disk / "pack"}, jobs),
                   "mp_a_load.ff: not a map: this zone holds no world");
}

TEST(Content, LoadsEachCorpusMapFromItsFolder) {
    SKIP_WITHOUT_CORPUS();
    base::Jobs jobs;
    for (const std::string name : {"mp_bouncebuilder", "mp_lobby", "mp_surv_testmap"}) {
        const Content content{{.map = (test::corpusFolder() / "maps" / name).string()}, jobs};
        EXPECT_EQ(content.mapName(), name);
        EXPECT_TRUE(content.entities().entities.at(0).is("worldspawn"));
        EXPECT_FALSE(content.clipMap().models.at(0).brushes.empty());
        EXPECT_TRUE(content.library().pixels(content.world().lightmaps.at(0).secondary));
        EXPECT_EQ(content.library().hasPixels("loadscreen_" + name), name != "mp_lobby");
    }
}

}  // namespace
}  // namespace oiw::install
