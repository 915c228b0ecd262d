#include "pack/maps/scenery.h"

#include <algorithm>
#include <set>

#include "base/jobs.h"
#include "pack/materials.h"
#include "pack/models/models.h"
#include "pack/paint/texture.h"
#include "pack/templates.h"

namespace oiw::pack {
namespace {

std::vector<Statement> readPrefixed(const base::Path& folder,
                                    std::initializer_list<std::string_view> prefixes) {
    std::vector<base::Path> files;
    for (const std::string_view prefix : prefixes)
        std::ranges::move(sourceFilesIn(folder, prefix), std::back_inserter(files));
    return readSourceFiles(files);
}

template <typename Asset>
const Asset* assetNamed(const std::vector<Asset>& assets, std::string_view name) {
    const auto found = std::ranges::find(assets, name, &Asset::name);
    return found == assets.end() ? nullptr : &*found;
}

std::set<std::string> materialsShownBy(const mapc::Design& design, const std::vector<assets::Model>& models) {
    std::set<std::string> names;
    for (const formats::map::Entity& entity : design.source.entities) {
        for (const formats::map::Brush& brush : entity.brushes) {
            for (const formats::map::Face& face : brush.faces) names.insert(face.material);
        }
        for (const formats::map::Patch& patch : entity.patches) names.insert(patch.material);
        if (const assets::Model* model = assetNamed(models, entity.keys.text("model"))) {
            for (const assets::ModelSurface& surface : model->lods.front().surfaces)
                names.insert(surface.material);
        }
    }
    return names;
}

}  // namespace

Scenery::Scenery(const base::Path& contentFolder)
    : textures_{readPrefixed(contentFolder / "textures",
                             {"functions", "ground", "masonry", "metal", "scenery", "sky", "wood"})},
      assets_{.models = compileModels(expandTemplates(readPrefixed(contentFolder / "models", {"props"})))} {
    for (const Statement& material : readPrefixed(contentFolder / "materials", {"props", "world"}))
        assets_.materials.push_back(compileMaterial(material, textures_));
}

Catalogue Scenery::catalogue() const {
    return {.hasMaterial =
                [this](const std::string& name) { return assetNamed(assets_.materials, name) != nullptr; },
            .hasSky =
                [this](const std::string& name) {
                    return std::ranges::any_of(textures_, [&](const Statement& texture) {
                        return texture.word(0) == name && texture.find("cube") != nullptr;
                    });
                },
            .boundsOfModel =
                [this](const std::string& name) {
                    const assets::Model* model = assetNamed(assets_.models, name);
                    return model != nullptr ? std::optional{model->bounds} : std::nullopt;
                }};
}

assets::Library Scenery::libraryFor(const mapc::Design& design) const {
    std::set<std::string> shown{design.skyImage};
    for (const std::string& name : materialsShownBy(design, assets_.models)) {
        if (const assets::Material* material = assetNamed(assets_.materials, name))
            shown.insert(material->colourMap.image);
    }
    std::vector<std::vector<assets::Image>> painted(textures_.size());
    base::Jobs{}.forEach(textures_.size(), [&](size_t index) {
        const Statement& texture = textures_[index];
        if (texture.keyword == "texture" && shown.contains(imageNamesOf(texture).colour))
            painted[index] = paintTexture(texture, textures_);
    });
    assets::Bundle bundle = assets_;
    for (std::vector<assets::Image>& images : painted)
        std::ranges::move(images, std::back_inserter(bundle.images));
    assets::Library library;
    library.add(std::move(bundle), {assets::Family::BasePack});
    return library;
}

}  // namespace oiw::pack
