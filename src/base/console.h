// Named commands and settings. Keys, scripts and the command line all act through a Console.
//
// A setting is a plain field that its owner reads; the console only knows how to change it by name:
//
//     console.addSetting("cg_fov", options.fov, 40.0F, 130.0F, "The field of view, in degrees");
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace oiw::base {

using Arguments = std::span<const std::string>;

// Names ignore letter case. Whatever an entry refers to must outlive the calls to `run`.
class Console {
public:
    using Handler = std::function<void(Arguments)>;

    // Starts with `set NAME VALUE`, its synonym `seta`, and `help`.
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

    // A setting's name alone prints its value, and with a value sets it. Throws for an unknown command and
    // for bad arguments. Setting an unknown name only warns, since configurations made for CoD4 hold many.
    void run(Arguments words) const;

    // Changes a setting unless a command has, as a default does. An unknown name or a bad value does nothing.
    void suggest(std::string_view name, const std::string& value) const;

    // Whether the command reads or changes a setting.
    bool concernsSetting(Arguments words) const;

private:
    struct Entry {
        std::string name;
        std::string parameters;
        std::string help;
        Handler handler;
        std::function<std::string()> value;  // settings only
        mutable bool wasSet = false;
    };

    void add(Entry entry);
    bool isSetting(std::string_view name) const;
    void printHelp() const;

    std::map<std::string, Entry> entries_;
};

// Throws unless `word` is a number from `low` to `high`. `name` says in the error what it was for.
float numberArgument(std::string_view name, std::string_view word, float low, float high);

// What a command answers, on standard output.
void printLine(std::string_view line);

}  // namespace oiw::base
