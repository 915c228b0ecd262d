// Named commands and settings. Keys, scripts and the command line all act through a Console.
//
// A setting is a plain field that its owner reads; the console only knows how to change it by name:
//
//     console.addSetting("cg_fov", options.fov, 40.0F, 130.0F, "The field of view, in degrees");
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::base {

using Arguments = std::span<const std::string>;

// A setting as it stands, for menus and for saving.
struct Setting {
    enum class Kind : uint8_t { Flag, Whole, Number, Choice, Text };

    std::string name;
    std::string help;
    Kind kind = Kind::Text;
    float low = 0;
    float high = 0;
    std::vector<std::string> choices;
    std::string value;
};

// Names ignore letter case. Whatever an entry refers to must outlive the calls to `run`.
class Console {
public:
    using Handler = std::function<void(Arguments)>;

    // Starts with `set`, `seta`, `toggle` and `help`.
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    // `parameters` is shown in errors and gives the number of arguments: "X Y [Z]" takes two or three, and
    // "KEY COMMAND..." two or more. Without `help` it is not listed.
    void addCommand(std::string_view name, std::string_view parameters, std::string_view help,
                    Handler handler);

    void addSetting(std::string_view name, bool& value, std::string_view help);
    void addSetting(std::string_view name, int& value, int low, int high, std::string_view help);
    void addSetting(std::string_view name, float& value, float low, float high, std::string_view help);
    void addSetting(std::string_view name, std::string& value, std::string_view help);
    // One of some words, whose index goes to `value`.
    void addChoice(std::string_view name, int& value, std::vector<std::string> choices,
                   std::string_view help);

    // Called after a command has changed a setting. `archive` says that it was `seta`.
    void onAssignment(std::function<void(const Setting& setting, bool archive)> listener);
    // Called by `set` and `seta` for a name that is no setting, after the warning.
    void onUnknownSetting(std::function<void(std::string_view name, const std::string& value)> listener);

    // A setting's name alone prints its value, and with a value sets it. Throws for an unknown command and
    // for bad arguments. Setting an unknown name only warns, since configurations made for CoD4 hold many.
    void run(Arguments words) const;

    // Changes a setting unless a command has, as a default does. An unknown name or a bad value does nothing.
    void suggest(std::string_view name, const std::string& value) const;

    // Whether the command reads or changes a setting.
    bool concernsSetting(Arguments words) const;

    // Whether it is a command or a setting.
    bool has(std::string_view name) const;
    std::optional<Setting> setting(std::string_view name) const;
    std::optional<std::string> valueOf(std::string_view name) const;
    // These are in the order of their names.
    std::vector<Setting> settings() const;
    std::vector<std::string> listedNames() const;

private:
    struct Entry {
        Setting about;  // of a command, only the name and the help
        std::string parameters;
        Handler handler;
        std::function<std::string()> value;  // settings only
        mutable bool wasSet = false;
    };

    void add(Entry entry);
    const Entry* findSetting(std::string_view name) const;
    void assign(const Entry& entry, const std::string& value, bool archive) const;
    void set(Arguments arguments, bool archive) const;
    void toggle(Arguments arguments) const;
    void printHelp() const;

    std::map<std::string, Entry> entries_;
    std::function<void(const Setting&, bool)> onAssignment_;
    std::function<void(std::string_view, const std::string&)> onUnknownSetting_;
};

// Throws unless `word` is a number from `low` to `high`. `name` says in the error what it was for.
float numberArgument(std::string_view name, std::string_view word, float low, float high);

// What a command answers, on standard output and in the transcript.
void printLine(std::string_view line);

}  // namespace oiw::base
