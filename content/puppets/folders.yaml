chicago: Prohibition Chicago
cretaceous: The Cretaceous
war: The Second World War
montana: Post-apocalyptic Montana
