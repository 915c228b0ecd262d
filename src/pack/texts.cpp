#include "pack/texts.h"

#include <algorithm>
#include <set>

#include "anim/player_script.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/text/info_string.h"

namespace oiw::pack {
namespace {

class TextReader {
public:
    Texts read(std::span<const Statement> sources) {
        for (const Statement& source : sources) {
            if (source.keyword == "table") {
                readTable(source);
            } else if (source.keyword == "info") {
                readInfo(source);
            } else {
                readString(source, "table");
            }
        }
        return std::move(texts_);
    }

private:
    static constexpr size_t maxColumns = 64;

    void claimName(const Statement& statement) {
        if (!names_.insert(statement.keyword + ' ' + base::toLower(statement.word(0))).second)
            statement.fail(fmt::format("there is already a {} '{}'", statement.keyword, statement.word(0)));
    }

    void readString(const Statement& source, std::string_view otherKeyword) {
        if (source.keyword != "string")
            source.fail(fmt::format("expected '{}' or 'string', not '{}'", otherKeyword, source.keyword));
        source.expectArguments(2);
        claimName(source);
        if (std::ranges::any_of(source.word(1), [](char letter) { return letter < ' ' || letter > '~'; }))
            source.fail("the fonts have only the letters of ASCII");
        texts_.strings.push_back({source.word(0), source.word(1)});
    }

    void readTable(const Statement& source) {
        source.expectArguments(1);
        claimName(source);
        assets::StringTable table{.name = source.word(0)};
        size_t width = 0;
        for (const Statement& line : source.children) {
            if (line.keyword != "row") {
                readString(line, "row");
                continue;
            }
            if (line.arguments.size() > maxColumns) line.fail(fmt::format("over {} cells", maxColumns));
            width = std::max(width, table.rows.emplace_back(line.arguments).size());
        }
        for (std::vector<std::string>& row : table.rows) row.resize(width);
        texts_.tables.push_back(std::move(table));
    }

    void readInfo(const Statement& source) {
        source.expectArguments(2);
        claimName(source);
        std::string text = source.word(1);
        for (const Statement& line : source.children) {
            line.expectArguments(1);
            if ((line.keyword + line.word(0)).find('\\') != std::string::npos)
                line.fail("a key cannot hold a backslash");
            formats::appendInfo(text, line.keyword, line.word(0));
        }
        texts_.files.push_back({source.word(0), base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}});
    }

    Texts texts_;
    std::set<std::string> names_;
};

void addScriptReferences(std::string_view text, const std::string& file, std::vector<Reference>& references) {
    for (const auto& [name, choices] : anim::parsePlayerScript(text, file).blocks) {
        for (const anim::PlayerScript::Choice& choice : choices) {
            for (const anim::PlayerScript::Move& move : choice.moves)
                references.emplace_back("xanim", move.animation, Statement{.file = file, .line = move.line});
        }
    }
}

}  // namespace

Texts compileTexts(std::span<const Statement> sources) {
    return TextReader{}.read(sources);
}

std::vector<assets::RawFile> readRawFiles(const base::Path& folder, std::vector<Reference>& references) {
    std::error_code error;
    std::set<base::Path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error)) {
        if (entry.is_regular_file()) paths.insert(entry.path());
    }
    if (error) base::fail("{}: {}", folder.string(), error.message());

    std::vector<assets::RawFile> files;
    for (const base::Path& path : paths) {
        files.push_back(
            {path.lexically_relative(folder).generic_string(), base::readFile(path, maxSourceBytes)});
        if (path.extension() == ".script")
            addScriptReferences(base::asText(files.back().content.bytes()), path.string(), references);
    }
    return files;
}

}  // namespace oiw::pack
