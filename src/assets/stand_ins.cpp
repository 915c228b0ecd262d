#include "assets/stand_ins.h"

#include "assets/model.h"

namespace oiw::assets {

ResolvedMaterial resolveMaterial(const Library& library, const MapMaterial& wanted) {
    const auto* found = library.find<Material>(wanted.name);
    if (found == nullptr) library.noteMissing("material", wanted.name);
    Material material = found != nullptr ? *found : Material{.name = wanted.name};
    if (found == nullptr && (wanted.surfaceFlags & surface_flags::sky) != 0) material.shading = Shading::Sky;
    for (Texture* texture :
         {&material.colourMap, &material.normalMap, &material.specularMap, &material.detailMap}) {
        if (!library.hasPixels(texture->image)) *texture = {};
    }
    if (material.colourMap.image.empty()) material.colourMap.image = "$gray";
    return {.material = std::move(material)};
}

const Model* resolveModel(const Library& library, std::string_view name) {
    const auto* found = library.find<Model>(name);
    if (found == nullptr) library.noteMissing("xmodel", name);
    return found;
}

std::string resolveSky(const Library& library, std::string_view wanted) {
    return library.hasPixels(wanted) ? std::string{wanted} : std::string{};
}

}  // namespace oiw::assets
