#include "pack/contents.h"

#include <algorithm>
#include <set>

#include "assets/stand_in_table.h"
#include "base/jobs.h"
#include "formats/menu/menu_source.h"
#include "pack/defaults.h"
#include "pack/effects/effects.h"
#include "pack/materials.h"
#include "pack/models/models.h"
#include "pack/paint/font.h"
#include "pack/paint/texture.h"
#include "pack/source.h"
#include "pack/templates.h"
#include "pack/texts.h"

namespace oiw::pack {
namespace {

// A folder whose statements are all `KEYWORD NAME`, with one of two keywords and no name used twice.
std::vector<Statement> readDefinitions(const base::Path& folder, std::string_view keyword,
                                       std::string_view helperKeyword = {}) {
    std::vector<Statement> sources = readSources(folder);
    std::set<std::string> defined;
    for (const Statement& source : sources) {
        if (source.keyword != keyword && source.keyword != helperKeyword)
            source.fail(fmt::format("expected '{}', not '{}'", keyword, source.keyword));
        if (!defined.insert(source.keyword + ' ' + source.word(0)).second)
            source.fail(fmt::format("there already is a {} '{}'", source.keyword, source.word(0)));
    }
    return sources;
}

assets::StringTable compileStandInTable(const std::vector<Statement>& rules,
                                        std::vector<Reference>& references) {
    assets::StringTable table{.name = std::string{assets::standInTableName}};
    for (const Statement& rule : rules) {
        const std::string& kind = rule.keyword;
        if (kind != "material" && kind != "model" && kind != "sky" && kind != "colour")
            rule.fail(fmt::format("there are no stand-ins for a '{}'", kind));
        std::string choices;
        for (const std::string& choice : rule.arguments) {
            choices += (choices.empty() ? "" : " ") + choice;
            if (kind == "material") references.emplace_back("material", choice, rule);
            if (kind == "model") references.emplace_back("xmodel", choice, rule);
            if (kind == "sky") references.emplace_back("image", choice, rule);
        }
        const Statement* inches = rule.find("inches");
        const int repeat = inches != nullptr ? inches->integer(0, 1, 4096) : 0;
        for (const std::string& pattern : rule.child("for").arguments)
            table.rows.push_back({kind, pattern, choices, std::to_string(repeat)});
    }
    return table;
}

void addNamedImages(assets::Bundle& zone) {
    std::set<std::string> names;
    for (const assets::Material& material : zone.materials)
        names.insert({material.colourMap.image, material.normalMap.image, material.specularMap.image});
    names.erase("");
    for (const std::string& name : names) zone.images.push_back({.name = name});
}

// Each map's archive has the image.
void addLoadingPictures(std::span<const assets::StringTable> tables, assets::Bundle& zone) {
    constexpr size_t pictureColumn = 4;
    for (const assets::StringTable& table : tables) {
        if (table.name != "mp/mapsTable.csv") continue;
        for (const std::vector<std::string>& row : table.rows) {
            if (row.size() > pictureColumn && row[pictureColumn].starts_with("loadscreen_"))
                zone.materials.push_back(fontMaterial(row[pictureColumn]));
        }
    }
    addNamedImages(zone);
}

// They go in a zone that stays loaded, since a match has menus too.
void addMenus(const base::Path& folder, assets::Bundle& zone) {
    const auto read = [&](const std::string& path) -> std::optional<std::string> {
        if (!std::filesystem::exists(folder / path)) return std::nullopt;
        return std::string{base::asText(base::readFile(folder / path).bytes())};
    };
    constexpr std::string_view list = "menus/menus.txt";
    if (!read(std::string{list})) return;
    zone.menus = formats::compileMenus(list, read);
    assets::MenuList& names = zone.menuLists.emplace_back(assets::MenuList{.name = "ui_mp/oiw_menus.txt"});
    for (const assets::Menu& menu : zone.menus) names.menus.push_back(menu.name);
}

}  // namespace

PackZones compileZones(const base::Path& contentFolder) {
    PackZones zones;
    std::vector<Reference> references;
    const auto textures = readDefinitions(contentFolder / "textures", "texture", "function");
    for (const Statement& source : readDefinitions(contentFolder / "materials", "material")) {
        assets::Material material = compileMaterial(source, textures);
        (material.state.depthTest ? zones.codePostGfx : zones.localizedCommon)
            .materials.push_back(std::move(material));
    }
    zones.codePostGfx.stringTables.push_back(
        compileStandInTable(readSources(contentFolder / "stand_ins"), references));
    addNamedImages(zones.codePostGfx);
    addNamedImages(zones.localizedCommon);
    for (const Statement& texture : textures) {
        if (texture.find("cube") != nullptr)
            zones.codePostGfx.images.push_back({imageNamesOf(texture).colour});
    }

    Texts texts = compileTexts(expandTemplates(readSources(contentFolder / "texts")));
    addLoadingPictures(texts.tables, zones.ui);
    std::ranges::move(texts.tables, std::back_inserter(zones.codePostGfx.stringTables));
    zones.localizedCodePostGfx.localizedStrings = std::move(texts.strings);
    zones.common.rawFiles = readRawFiles(contentFolder / "raw", references);
    std::ranges::move(texts.files, std::back_inserter(zones.common.rawFiles));
    zones.ui.menuLists.push_back({.name = "ui_mp/menus.txt"});
    addMenus(contentFolder, zones.codePostGfx);
    addDefaultAssets(zones.codePostGfx);

    const auto fonts = readDefinitions(contentFolder / "fonts", "font", "typeface");
    for (const Statement& source : fonts) {
        if (source.keyword != "font") continue;
        const assets::Font font = paintFont(source, fonts).font;
        zones.localizedCodePostGfx.materials.push_back(fontMaterial(font.material));
        zones.localizedCodePostGfx.fonts.push_back(font);
    }
    addNamedImages(zones.localizedCodePostGfx);
    std::ranges::move(buildModels(contentFolder, zones.common), std::back_inserter(references));
    std::ranges::move(compileEffects(expandTemplates(readSources(contentFolder / "effects")),
                                     zones.codePostGfx.materials, zones.common),
                      std::back_inserter(references));

    assets::Library pack;
    for (const assets::Bundle* zone :
         {&zones.codePostGfx, &zones.localizedCodePostGfx, &zones.ui, &zones.common, &zones.localizedCommon})
        pack.add(*zone, {assets::Family::BasePack});
    checkReferences(references, pack);
    return zones;
}

std::vector<assets::Image> paintImages(const base::Path& contentFolder) {
    std::vector<Statement> sources = readDefinitions(contentFolder / "textures", "texture", "function");
    for (Statement& source : readDefinitions(contentFolder / "fonts", "font", "typeface"))
        sources.push_back(std::move(source));

    std::vector<std::vector<assets::Image>> painted(sources.size());
    base::Jobs{}.forEach(sources.size(), [&](size_t i) {
        if (sources[i].keyword == "texture") painted[i] = paintTexture(sources[i], sources);
        if (sources[i].keyword == "font") painted[i] = {paintFont(sources[i], sources).atlas};
    });
    std::vector<assets::Image> images;
    for (const auto& group : painted) images.insert(images.end(), group.begin(), group.end());
    return images;
}

}  // namespace oiw::pack
