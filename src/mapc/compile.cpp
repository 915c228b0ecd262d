#include "mapc/compile.h"

#include <algorithm>

#include "assets/nearest_probe.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/bsp/parts.h"
#include "formats/text/fog.h"
#include "mapc/geometry/clip.h"
#include "mapc/geometry/surfaces.h"
#include "mapc/light/grid.h"
#include "mapc/light/probes.h"
#include "mapc/overview_assets.h"
#include "mapc/overviews.h"
#include "mapc/scripts.h"

namespace oiw::mapc {
namespace {

struct Quality {
    Density density;
    LightQuality light;
    GridQuality grid;
    int pictureRaysPerSide = 1;
};

Quality qualityOf(const Options& options) {
    if (options.isDraft) return {{1, 500'000}, {2, {8, 24}}, {32, 200'000}, 1};
    return {{2, 2'000'000}, {2, {12, 12, 96}}, {160, 600'000}, 3};
}

Quality designQualityOf(const Options& options) {
    if (options.isDraft) return {{1, 250'000}, {1, {6, 12}, true}, {24, 200'000, 2500}, 1};
    return {{2, 700'000}, {2, {8, 8, 64}, true}, {64, 300'000, 2200}, 2};
}

// The format's limits, so that a map beyond them is refused before its light is baked.
void checkLimits(const base::Path& source, const assets::ClipMap& clipMap, const Mesh& mesh) {
    const auto check = [&](size_t count, size_t limit, std::string_view what) {
        if (count > limit) base::fail("{}: has {} {}, limit {}", source.string(), count, what, limit);
    };
    check(clipMap.brushes.size(), 65535, "brushes that collide");
    check(clipMap.vertices.size(), 65536, "vertices of terrain and curves that collide");
    check(mesh.atlas.pageCount, assets::noLightmap, "lightmaps");
    if (mesh.chartStarts.back() == 0) base::fail("{}: has nothing to draw", source.string());
}

class MapCompiler {
public:
    MapCompiler(SourceFiles files, const assets::Library& library, const Options& options, Quality quality)
        : quality_{std::move(quality)},
          warn_{options.warn ? options.warn : [](const std::string& line) { base::logWarning("{}", line); }},
          work_{options.threadCount, options.progress},
          files_{std::move(files)},
          images_{files_},
          palette_{library, images_, warn_} {}

    CompiledMap compile(const base::Path& source) {
        map_ = {.name = mapNameOf(source), .source = source};
        const base::Bytes text = base::readFile(source, formats::map::maxSourceSize);
        layout_ = layOut(formats::map::parseSource(base::asText(text.bytes()), source.string()), files_,
                         palette_, warn_);
        map_.zone.rawFiles = gatherScripts(map_.name, files_, warn_);
        return compileLayout();
    }

    CompiledMap compile(const Design& design) {
        map_ = {.name = design.name, .zone = {.rawFiles = design.scripts}, .source = design.source.name};
        layout_ = layOut(design.source, files_, palette_, warn_);
        layout_.playArea = design.playArea;
        skyImage_ = design.skyImage;
        return compileLayout();
    }

private:
    CompiledMap compileLayout() {
        assets::ClipMap clipMap = makeClipMap(layout_, palette_, work_);
        clipMap.clutter = layout_.clutter;
        const Mesh mesh = makeMesh(layout_, palette_, quality_.density, work_);
        checkLimits(map_.source, clipMap, mesh);
        addMinimapCorners(layout_, mesh);

        assets::GfxWorld world = lightWorld(mesh);
        std::erase_if(layout_.entities, formats::bsp::isCompiledIn);
        world.name = clipMap.name = fmt::format("maps/mp/{}.d3dbsp", map_.name);
        map_.zone.mapEntities.push_back({world.name, std::move(layout_.entities)});
        map_.zone.gfxWorlds.push_back(std::move(world));
        map_.zone.clipMaps.push_back(std::move(clipMap));
        addOwnAssets();
        return std::move(map_);
    }

    assets::GfxWorld lightWorld(const Mesh& mesh) {
        const Lights lights = readLights(layout_.entities);
        const Obstacles obstacles{mesh, layout_, palette_};
        const LitScene scene{mesh, palette_, obstacles, lights};
        const SurfaceLight light = bakeSurfaces(scene, quality_.light, work_);
        assets::GfxWorld world{
            .primaryLights = lights.primaries,
            .lightGrid = bakeGrid(scene, light, layout_, quality_.grid, work_),
            .sun = {lights.primaries[sunLight].direction, lights.primaries[sunLight].colour},
            .skyImage = skyImage_};
        addLightmaps(light, scene, quality_.light, world, map_.zone.images);
        for (const Paint& paint : palette_.all()) {
            if (paint.role == Role::Sky && paint.isOwn) world.skyImage = paint.look.colourMap.image;
        }

        const Viewer viewer{scene, light, world.lightGrid, palette_.sky(world.skyImage, world.sun.colour)};
        addProbes(viewer, layout_, work_, world, map_.zone.images);
        if (const std::string name = minimapName(map_.name); !images_.adopt(name))
            images_.add(name, compressPicture(
                                  drawMinimap(viewer, layout_, mesh, quality_.pictureRaysPerSide, work_)));
        if (const std::string name = loadingPictureName(map_.name); !images_.adopt(name))
            images_.add(name, compressPicture(drawLoadingPicture(viewer.inFog(fog()), layout_, mesh,
                                                                 quality_.pictureRaysPerSide, work_)));

        addSurfaces(mesh, light.chartLights, layout_, palette_, world);
        for (const Prop& prop : layout_.props)
            world.staticModels.emplace_back(prop.placed).reflectionProbe =
                assets::nearestProbe(world, prop.placed.lightingOrigin);
        return world;
    }

    assets::Fog fog() const {
        assets::Library scripts;
        scripts.add({.rawFiles = map_.zone.rawFiles}, {});
        return formats::findFog(scripts, map_.name);
    }

    void addOwnAssets() {
        for (const Paint& paint : palette_.all()) {
            if (paint.isOwn) map_.zone.materials.push_back(paint.look);
        }
        map_.zone.materials.push_back(flatMaterial(minimapName(map_.name), minimapName(map_.name)));
        for (const auto& [name, pixels] : images_.all()) {
            map_.images.push_back({name, pixels});
            if (name != loadingPictureName(map_.name)) map_.zone.images.push_back({name, std::nullopt});
        }
    }

    Quality quality_;
    Warn warn_;
    Work work_;
    SourceFiles files_;
    OwnImages images_;
    Palette palette_;
    Layout layout_;
    std::string skyImage_;
    CompiledMap map_;
};

}  // namespace

std::string mapNameOf(const base::Path& source) {
    std::string name = base::toLower(source.stem().string());
    for (char& letter : name) {
        if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '_';
    }
    return name;
}

CompiledMap compileMap(const base::Path& source, const assets::Library& library, const Options& options) {
    return MapCompiler{SourceFiles{source}, library, options, qualityOf(options)}.compile(source);
}

CompiledMap compileMap(const Design& design, const assets::Library& library, const Options& options) {
    return MapCompiler{{}, library, options, designQualityOf(options)}.compile(design);
}

}  // namespace oiw::mapc
