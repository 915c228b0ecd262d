// The scripts of real maps and mods.
#include "support/corpus.h"

#include <set>

#include "formats/iwd.h"
#include "formats/zone/zone.h"
#include "script/stage.h"

namespace oiw::test {
namespace {

ScriptFiles scriptsIn(const base::Path& path) {
    ScriptFiles scripts;
    if (path.extension() == ".ff") {
        for (const assets::RawFile& file : formats::readZone(path).bundle.rawFiles) {
            if (file.name.ends_with(".gsc")) scripts[file.name] = base::asText(file.content.bytes());
        }
    } else if (path.extension() == ".iwd") {
        const formats::Iwd archive{path};
        for (const std::string& name : archive.names()) {
            if (name.ends_with(".gsc")) scripts[name] = base::asText(archive.read(name).value().bytes());
        }
    }
    return scripts;
}

TEST(SlowScriptCorpus, CompilesWithAndWithoutDeveloperBlocks) {
    SKIP_WITHOUT_CORPUS();
    size_t count = 0;
    std::set<std::string> invalid;
    for (const char* folder : {"maps", "mods"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{corpusFolder() / folder}) {
            for (const auto& [name, text] : scriptsIn(entry.path())) {
                ++count;
                for (const bool developer : {false, true}) {
                    const script::Program program = compileScripts({{"main", text}}, {developer});
                    for (const script::Diagnostic& found : program.diagnostics()) {
                        if (found.kind != script::Diagnostic::Kind::Invalid) continue;
                        invalid.insert(fmt::format("{} {}:{}", entry.path().parent_path().filename().string(),
                                                   name, found.line));
                    }
                }
            }
        }
    }
    EXPECT_GT(count, 1300U);
    // The original refuses these too. Two use a later game's `foreach`, and one leaves a call unclosed.
    EXPECT_EQ(invalid, (std::set<std::string>{"bp_openwarfare maps/mp/gametypes/gtnw.gsc:272",
                                              "bp_openwarfare maps/mp/gametypes/vip.gsc:287",
                                              "leetmod maps/mp/gametypes/_modwarfare.gsc:550"}));
}

}  // namespace
}  // namespace oiw::test
