#include "install/camouflage.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "install/zone_tables.h"

namespace oiw::install {
namespace {

constexpr std::string_view optionsTable = "mp/weaponoptions.csv";
constexpr std::string_view neutralDetail = "weapon_camo_neutral";

// A gun's row has its two plain details, and then materials: four of metal, four of furniture, five scopes
// that gold gilds and five that it blackens. A camouflage's row starts with its pattern and its solid colour.
constexpr size_t patternBaseColumn = 3;
constexpr size_t solidBaseColumn = 4;
constexpr size_t firstMetalColumn = 5;
constexpr size_t firstFurnitureColumn = 9;
constexpr size_t firstGildedScopeColumn = 13;
constexpr size_t firstBlackScopeColumn = 18;
constexpr size_t patternColumn = 2;
constexpr size_t solidColumn = 3;

std::string paintedName(std::string_view model, size_t camo) {
    return fmt::format("{}+camo{}", model, camo);
}

const TableRow* findOption(std::span<const TableRow> rows, std::string_view kind, size_t column,
                           std::string_view key) {
    const auto found = std::ranges::find_if(rows, [&](const TableRow& row) {
        return cellOfRow(row, 1) == kind && base::equalsIgnoringCase(cellOfRow(row, column), key);
    });
    return found != rows.end() ? &*found : nullptr;
}

std::optional<size_t> columnHolding(const TableRow& row, size_t first, std::string_view text) {
    for (size_t column = first; column < row.size() && !text.empty(); ++column) {
        if (base::equalsIgnoringCase(cellOfRow(row, column), text)) return column;
    }
    return std::nullopt;
}

template <typename Asset>
Asset* findLastNamed(std::vector<Asset>& list, std::string_view name) {
    const auto found = std::find_if(list.rbegin(), list.rend(), [&](const Asset& each) {
        return base::equalsIgnoringCase(each.name, name);
    });
    return found != list.rend() ? &*found : nullptr;
}

class GunPainter {
public:
    GunPainter(std::span<const TableRow> rows, assets::Bundle& guns) : rows_{rows}, guns_{guns} {}

    // A launcher, such as gl_ak47_mp, is a part of its rifle's model.
    void paint(const assets::Weapon& weapon) {
        const TableRow* gun = nullptr;
        for (const std::string_view word : base::split(weapon.name, '_')) {
            if (gun == nullptr) gun = findOption(rows_, "weapon", 2, word);
        }
        for (const std::string& name : {weapon.gunModel, weapon.worldModel}) {
            const assets::Model* plain = findLastNamed(guns_.models, name);
            if (gun == nullptr || plain == nullptr || !painted_.insert(base::toLower(name)).second) continue;
            const assets::Model model = *plain;
            for (size_t camo = 0; camo <= weapon.camouflagedGunModels.size(); ++camo)
                paintModel(*gun, model, camo);
        }
    }

private:
    void paintModel(const TableRow& gun, assets::Model model, size_t camo) {
        bool differs = false;
        for (assets::ModelLod& lod : model.lods) {
            for (assets::ModelSurface& surface : lod.surfaces) {
                std::optional<assets::Material> material = coat(gun, surface.material, camo);
                if (!material) continue;
                differs = true;
                surface.material = material->name;
                if (findLastNamed(guns_.materials, material->name) == nullptr)
                    guns_.materials.push_back(std::move(*material));
            }
        }
        if (camo == 0) {
            findLastNamed(guns_.models, model.name)->lods = std::move(model.lods);
        } else if (differs) {
            model.name = paintedName(model.name, camo);
            guns_.models.push_back(std::move(model));
        }
    }

    // Nothing for a material that stays as it is.
    std::optional<assets::Material> coat(const TableRow& gun, std::string_view name, size_t camo) const {
        const auto column = columnHolding(gun, firstMetalColumn, name.substr(name.rfind('/') + 1));
        const assets::Material* own = findLastNamed(guns_.materials, name);
        const TableRow* row = findOption(rows_, "camo", 0, std::to_string(camo));
        if (!column || own == nullptr || row == nullptr) return std::nullopt;
        const bool isMetal = *column < firstFurnitureColumn;
        if (cellOfRow(*row, patternColumn) == "gold") {
            const bool isGilded = *column >= firstGildedScopeColumn && *column < firstBlackScopeColumn;
            return plated(*own, isMetal || isGilded ? "gold" : "black");
        }
        const std::string_view detail = detailOf(gun, *row, isMetal || *column >= firstBlackScopeColumn);
        if (detail.empty() || own->detailMap.image.empty()) return std::nullopt;
        assets::Material material = *own;
        material.name = fmt::format("{}+{}", name, detail);
        material.detailMap.image = detail;
        return material;
    }

    // The row of no camouflage says which column takes the place of a plain detail.
    std::string_view detailOf(const TableRow& gun, const TableRow& camo, bool isPatterned) const {
        const std::string_view plain = cellOfRow(gun, isPatterned ? patternBaseColumn : solidBaseColumn);
        const TableRow* none = findOption(rows_, "camo", 0, "0");
        if (none == nullptr || none == &camo || plain == neutralDetail) return plain;
        const size_t usual = isPatterned ? patternColumn : solidColumn;
        return cellOfRow(camo, columnHolding(*none, patternColumn, plain).value_or(usual));
    }

    // Gold is nearly black under a golden shine, which Black Ops lights from an image of its own. Here the
    // shine's colour is the metal's too, so that it shows where there is little to reflect.
    std::optional<assets::Material> plated(assets::Material material, std::string_view metal) const {
        constexpr Vec4 underShine{0.6F, 0.6F, 0.6F, 1};
        const auto row =
            std::ranges::find_if(rows_, [&](const TableRow& each) { return cellOfRow(each, 1) == metal; });
        if (row == rows_.end()) return std::nullopt;
        material.name += fmt::format("+{}", metal);
        material.detailMap = {};
        // What is seen through keeps the image that says where.
        const bool isSolid = !material.state.blends() && material.state.alphaTest == assets::AlphaTest::None;
        const std::string_view shine = cellOfRow(*row, 3);
        if (isSolid) material.colourMap = {std::string{shine.empty() ? cellOfRow(*row, 2) : shine}};
        if (!shine.empty()) {
            material.specularMap = {std::string{shine}};
            material.colourTint = underShine;
        }
        return material;
    }

    std::span<const TableRow> rows_;
    assets::Bundle& guns_;
    std::set<std::string> painted_;
};

}  // namespace

void nameCamouflages(const Game& game, assets::Weapon& weapon) {
    if (game.id != "blackops" || weapon.offhandClass != assets::OffhandClass::None) return;
    const auto name = [](const std::string& plain, auto& painted) {
        for (size_t index = 0; index < painted.size() && !plain.empty(); ++index)
            painted[index] = paintedName(plain, index + 1);
    };
    name(weapon.gunModel, weapon.camouflagedGunModels);
    name(weapon.worldModel, weapon.camouflagedWorldModels);
}

void paintCamouflages(std::span<const assets::Bundle> zones, assets::Bundle& guns) {
    GunPainter painter{rowsOfTable(zones, optionsTable), guns};
    for (const assets::Weapon& weapon : guns.weapons) painter.paint(weapon);
}

bool takesCamouflage(std::span<const assets::Bundle> zones, std::string_view gun) {
    const TableRow* row = findOption(rowsOfTable(zones, optionsTable), "weapon", 2, gun);
    return row != nullptr && !cellOfRow(*row, firstMetalColumn).empty();
}

}  // namespace oiw::install
