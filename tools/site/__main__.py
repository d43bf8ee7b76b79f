from tools.site.build import ROOT, build

if __name__ == "__main__":
    build(ROOT / "dist")
    print("Built dist/")
