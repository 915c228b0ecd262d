#include <algorithm>
#include <map>

#include "assets/bundle.h"
#include "base/error.h"
#include "base/text.h"
#include "command.h"
#include "formats/iwd.h"
#include "formats/zone/zone.h"
#include "install/content.h"
#include "install/disk.h"
#include "install/script_files.h"
#include "sim/scripts/scripts.h"

namespace oiw::tool {
namespace {

using Sources = std::map<std::string, script::Source>;

constexpr size_t maxScriptBytes = size_t{16} << 20;

// Without ".gsc".
std::optional<std::string> scriptPathOf(std::string_view file) {
    const auto path = install::VirtualPath::parse(file);
    if (!path || !path->text().ends_with(".gsc")) return std::nullopt;
    return path->text().substr(0, path->text().size() - 4);
}

void addFile(Sources& sources, const base::Path& file, const base::Path& root) {
    const auto path = scriptPathOf(file.lexically_relative(root).generic_string());
    if (path)
        sources[*path] = {file.string(),
                          std::string{base::asText(base::readFile(file, maxScriptBytes).bytes())}};
}

// Scripts name each other from the folder that holds "maps".
base::Path rootOf(const base::Path& place) {
    const std::string path = place.generic_string() + '/';
    for (const char* folder : {"/maps/mp/", "/maps/createfx/", "/maps/createart/"}) {
        const size_t start = base::toLower(path).rfind(folder);
        if (start != std::string::npos) return path.substr(0, start + 1);
    }
    if (base::toLower(path).ends_with("/maps/")) return place.parent_path();
    return std::filesystem::is_directory(place) ? place : place.parent_path();
}

void addZone(Sources& sources, const base::Path& zone) {
    for (const assets::RawFile& file : formats::readZone(zone).bundle.rawFiles) {
        if (const auto path = scriptPathOf(file.name))
            sources[*path] = {fmt::format("{}({})", zone.string(), file.name),
                              std::string{base::asText(file.content.bytes())}};
    }
}

// Its loose scripts at any depth, and those of the zones and archives that lie right in it.
void addFolder(Sources& sources, const base::Path& folder, const base::Path& root) {
    std::vector<base::Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{
             folder, std::filesystem::directory_options::skip_permission_denied}) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const base::Path& file : files) {
        const bool isOwn = std::filesystem::equivalent(file.parent_path(), folder);
        if (isOwn && install::hasExtension(file, ".ff")) addZone(sources, file);
        if (!isOwn || !install::hasExtension(file, ".iwd")) continue;
        const formats::Iwd archive{file};
        for (const std::string& name : archive.names()) {
            if (const auto path = scriptPathOf(name))
                sources[*path] = {fmt::format("{}({})", file.string(), name),
                                  std::string{base::asText(archive.read(name)->bytes())}};
        }
    }
    for (const base::Path& file : files) addFile(sources, file, root);
}

int runScript(const Arguments& arguments) {
    const base::Path given = install::pathOfText(arguments.at("SOURCE"));
    if (!std::filesystem::exists(given)) base::fail("{}: there is no such file or folder", given.string());
    const base::Path place = std::filesystem::absolute(given).lexically_normal();
    const base::Path root = rootOf(place);
    const bool isZone = install::hasExtension(place, ".ff");
    Sources sources;
    if (std::filesystem::is_directory(place)) {
        addFolder(sources, place, root);
    } else {
        isZone ? addZone(sources, place) : addFile(sources, place, root);
    }
    if (sources.empty()) base::fail("{}: there is no .gsc script in it", given.string());

    base::Jobs jobs;
    const install::Content game{{}, jobs};
    install::FileSystem beside;
    beside.mount({.folder = root, .warnsOfDamage = false});
    const auto find = [&](std::string_view path) -> std::optional<script::Source> {
        if (const auto found = sources.find(std::string{path}); found != sources.end()) return found->second;
        const auto file = install::findScript(path, {game.library(), {&beside}, true});
        if (!file) return std::nullopt;
        return script::Source{file->sourceName, std::string{base::asText(file->bytes.bytes())}};
    };
    std::vector<std::string> roots;
    for (const auto& [path, source] : sources) roots.push_back(path);
    const script::Program program{
        roots, find, sim::scriptInterface(), {.developer = arguments.contains("--developer")}};

    // What is missing fails only where it is called, and a mod may bring it.
    size_t errors = 0;
    std::string text;
    for (const script::Diagnostic& fault : program.diagnostics()) {
        const bool isError = fault.kind == script::Diagnostic::Kind::Invalid;
        errors += isError ? 1 : 0;
        text += base::printable(fmt::format("{}:{}:{}: {}: {}", fault.file, fault.line, fault.column,
                                            isError ? "error" : "warning", fault.message)) +
                '\n';
    }
    print(text + fmt::format("Scripts: {}, errors: {}, warnings: {}\n", sources.size(), errors,
                             program.diagnostics().size() - errors));
    if (errors > 0) base::fail("{}: its scripts have errors", given.string());
    return exitDone;
}

}  // namespace

Command scriptCommand() {
    return {"script",
            "Compile scripts without running them, and print their errors",
            {{"SOURCE", "A .gsc file, a folder or a fastfile (.ff)"},
             {"--developer", "Check the calls in developer blocks too", Parameter::Kind::Flag}},
            runScript};
}

}  // namespace oiw::tool
