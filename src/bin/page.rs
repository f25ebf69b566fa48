fn main() {
    cat_fishing::run_page();
}
